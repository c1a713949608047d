import { defence, defenceTuning } from '../../src/modes/invaders';
import { FULL_HEALTH } from '../../src/rules/health';
import { createDefender } from './invaderBots';
import { run } from './run';

export const defenceSetup = (changes = {}) => ({
  tuning: defenceTuning({ difficulty: 0 }),
  background: 'harbour',
  health: FULL_HEALTH,
  costume: 'courier',
  title: 'Defend the harbour',
  briefing: ['Unseen: 3 shields'],
  prize: { headline: 'A clue!', detail: 'Watch the tail' },
  ...changes,
});

/** Lets a bot play a whole defence. */
export function defend(kind, odds, seed) {
  const game = run(defence, { setup: defenceSetup({ tuning: defenceTuning(odds) }), seed });
  const defender = createDefender(kind, seed);
  game.until(({ status }) => {
    defender(game.seat());
    return status === 'done';
  });
  return game;
}
