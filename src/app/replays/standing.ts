import type { Session } from '../../engine/session';
import type { DuelView } from '../../modes/duel';
import type { InvadersView } from '../../modes/invaders';
import type { RaceView } from '../../modes/race';
import type { SneakView } from '../../modes/sneak';
import type { WagerView } from '../../modes/wager';
import type { CheckedReplay } from '../../replay/check';
import type { Standing } from '../../replay/model/contest';

/** Where a game departs from the rule in `standingOf`. Each is given that game's own view. */
const EXCEPTIONS: Partial<Record<string, (view: never) => Partial<Standing>>> = {
  // A duel can be tried again for ever, so each lost level is an ending. So is the third won.
  duel: (duel: DuelView) => ({
    isFinal: duel.phase === 'level-end' && (!duel.won || duel.level === 2),
  }),
  wager: ({ phase }: WagerView) => ({ isFinal: phase === 'refusing' || phase === 'parted' }),
  invaders: ({ arena }: InvadersView) => ({ variant: 'deeds' in arena ? 'chains' : 'classic' }),
  sneak: ({ chosen }: SneakView) => ({ variant: chosen }),
  // More rounds won is better, and then fewer rounds played.
  race: ({ wins: [won = 0], rounds }: RaceView) => ({ score: won + won / (rounds + 1) }),
};

/**
 * A game is ranked by the number that its outcome begins with, which is the one that the player
 * reads. An outcome with no number, such as "caught", scores 0.
 */
export function standingOf(
  { replay, rules }: Pick<CheckedReplay, 'replay' | 'rules'>,
  session: Session,
): Standing {
  const view = session.view(0) as { phase?: string };
  return {
    score: Number.parseFloat(rules.outcome(session.snapshot)) || 0,
    isFinal: session.isOver || view.phase === 'over',
    ...EXCEPTIONS[replay.mode]?.(view as never),
  };
}
