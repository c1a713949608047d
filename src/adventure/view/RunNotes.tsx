import type { ReactNode } from 'react';
import { charmWith } from '../model/charms/table';
import type { Journey } from '../model/journey';
import { fallsLeft, rulesOfNight } from '../model/nights';
import type { NamedTwist } from '../model/twist';
import { nameOfRun } from '../nightNames';
import styles from './RunNotes.module.css';

/** Night 1 has no last fall, and so no warning. */
export function fallsWarning(journey: Journey): string | undefined {
  const left = fallsLeft(journey);
  if (left === Infinity) return undefined;
  if (left === 1) return 'One more fall ends the night.';
  return `${left} ${journey.figures.falls > 0 ? 'more falls' : 'falls'} end the night.`;
}

function lineOf({ name, effect }: NamedTwist): ReactNode {
  return (
    <p key={name} className={styles.line}>
      <strong>{name}:</strong> {effect}.
    </p>
  );
}

export function NightRules({ journey }: { journey: Journey }): ReactNode {
  if (journey.night === 1) return null;
  return (
    <>
      <p>
        {journey.night === 'tonight' &&
          `Save the town! On ${nameOfRun(journey)} everyone plays this night, and the first try counts. `}
        {fallsWarning(journey)}
      </p>
      {rulesOfNight(journey).map(lineOf)}
    </>
  );
}

/** All that is particular to this run: its night's rules, and the player's charms. */
export function RunNotes({ journey }: { journey: Journey }): ReactNode {
  return (
    <div className={styles.notes}>
      <NightRules journey={journey} />
      {journey.perks.map(charmWith).map(lineOf)}
    </div>
  );
}
