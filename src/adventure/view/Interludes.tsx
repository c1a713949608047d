import type { ReactNode } from 'react';
import { COSTUME_PUPPETS } from '../../art/heroine/puppets';
import { formatTicks } from '../../engine/ticks';
import { formatGold } from '../../rules/money';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { Fighter } from '../../ui/fighter/Fighter';
import type { Pose } from '../../ui/fighter/poses';
import { usePhase } from '../../ui/host';
import { Panel } from '../../ui/Panel';
import { Stage, type StageProps } from '../../ui/Stage';
import { chapterOf } from '../model/chapters';
import { did } from '../model/charms/charm';
import { charmWith } from '../model/charms/table';
import { rise, type Journey } from '../model/journey';
import { partsOfScore } from '../model/score';
import { nameOfRun } from '../nightNames';
import styles from './Interludes.module.css';
import { Pouches } from './Pouches';
import { fallsWarning } from './RunNotes';

export interface InterludeProps {
  journey: Journey;
  pose: Pose;
  /** Takes the place of the district's own. */
  background?: StageProps['background'];
  /** Drawn over the picture. */
  over?: ReactNode;
  children: ReactNode;
}

/** Shows Rin in the journey's district, beside a panel. */
export function Interlude({
  journey,
  pose,
  background,
  over,
  children,
}: InterludeProps): ReactNode {
  const chapter = chapterOf(journey);
  usePhase('ready');
  return (
    <Stage
      background={background ?? chapter.background}
      deckAlign="center"
      deck={<div className={styles.beside}>{children}</div>}
    >
      <div className={styles.rin}>
        <Fighter puppet={COSTUME_PUPPETS[chapter.costume]} pose={pose} facing="right" x={320} />
      </div>
      {over}
    </Stage>
  );
}

export interface FallenProps {
  journey: Journey;
  onRise: () => void;
  /** Plays the defence or the match again, where the journey allows that. */
  onRetry: () => void;
}

/** What starting the district again gives back, and what it takes. */
function termsOfRising({ purseOnArrival, bought }: Journey): string {
  const loss = bought ? ` The stall takes back your charm, ${charmWith(bought).name}.` : '';
  return `with the pouch and ${formatGold(purseOnArrival)} gold that you brought.${loss}`;
}

export function Fallen({ journey, onRise, onRetry }: FallenProps): ReactNode {
  const { called, rival } = chapterOf(journey);
  const { mayRetry } = journey;
  const restart = `Start ${called} again, ${termsOfRising(journey)}`;
  return (
    <Interlude
      journey={journey}
      pose="sulk"
      over={<Pouches journey={mayRetry ? journey : rise(journey)} />}
    >
      <Panel title="Down, but not out">
        <p role="status">
          {did(journey, 'hunt', 'outrun') > 0 && `The ${rival.look} won the race. `}
          {fallsWarning(journey) ??
            `Falls take ${-partsOfScore(journey).fall} off your final score.`}{' '}
          You get up with full HP. {!mayRetry && restart}
        </p>
        {journey.night === 1 && <p>Too hard? Pause, and find Assists under Options.</p>}
        <Controls direction="column">
          {mayRetry && (
            <Button look="primary" takesFocus onPress={onRetry}>
              Retry the {mayRetry}
            </Button>
          )}
          <Button
            look={mayRetry ? 'plain' : 'primary'}
            note={mayRetry && restart}
            takesFocus={!mayRetry}
            onPress={onRise}
          >
            Try again
          </Button>
        </Controls>
      </Panel>
    </Interlude>
  );
}

export interface AskingProps {
  saved: Journey;
  onKeep: () => void;
  onReplace: () => void;
}

export function Asking({ saved, onKeep, onReplace }: AskingProps): ReactNode {
  return (
    <Interlude journey={saved} pose="idle">
      <Panel title="Replace your run?">
        <p role="status">
          {nameOfRun(saved)}: you have reached {chapterOf(saved).called}, after{' '}
          {formatTicks(saved.figures.ticks)}. A new run takes its place for good.
          {saved.night === 'tonight' && ' A first try then counts as it stands.'}
        </p>
        <Controls direction="column">
          <Button look="primary" takesFocus onPress={onKeep}>
            Continue that run
          </Button>
          <Button onPress={onReplace}>Start a new run</Button>
        </Controls>
      </Panel>
    </Interlude>
  );
}
