import { memo, type ReactNode } from 'react';
import { describePouch } from '../../../../ui/pouch/words';
import { useStore } from '../../../../ui/useStore';
import { GUARD_KINDS } from '../../model/guards/kinds';
import type { Mind } from '../../model/guards/mind';
import type { SneakView } from '../../model/sneakView';
import type { ViewProps } from '../selectors';
import { aimIn, chanceIn } from './preview';
import { WARNING_TICKS } from './Screens';
import { actionOf, describeAim } from './words';

const DOINGS: Partial<Record<Mind, string>> = {
  lured: 'goes to the rock',
  fetching: 'fetches the rock',
  relighting: 'goes to relight the lantern',
  ringing: 'rings for the others',
  blind: 'is blind',
  holding: 'holds the rival',
  chase: 'chases me',
};

function aimNews(now: SneakView): string {
  const [aim, chance] = [aimIn(now), chanceIn(now)];
  if (aim) return describeAim(now.run, aim);
  return chance ? `Scissors can ${actionOf(chance)}.` : '';
}

function guardNews({ run }: SneakView): string {
  const sentences = run.guards.flatMap(({ kind, mind }) =>
    DOINGS[mind] ? `The ${GUARD_KINDS[kind].name} ${DOINGS[mind]}.` : [],
  );
  return [...new Set(sentences)].join(' ');
}

function screenNews({ run: { kit, tick } }: SneakView): string {
  const newest = kit?.screens.at(-1);
  if (!newest) return '';
  return newest.untilTick - tick > WARNING_TICKS
    ? 'A screen stands.'
    : 'The screen will soon fold.';
}

function pouchNews({ run: { kit } }: SneakView): string {
  return kit ? `I hold ${describePouch(kit.pouch)}.` : '';
}

function Line({ view, newsIn }: ViewProps & { newsIn: (now: SneakView) => string }): ReactNode {
  return (
    <p className="visually-hidden" aria-live="polite">
      {useStore(view, newsIn)}
    </p>
  );
}

/** Tells a screen reader what the tricks would do, and what they have done. */
export const TrickNews = memo(function TrickNews({ view }: ViewProps): ReactNode {
  return [aimNews, guardNews, screenNews, pouchNews].map((newsIn, index) => (
    <Line key={index} view={view} newsIn={newsIn} />
  ));
});
