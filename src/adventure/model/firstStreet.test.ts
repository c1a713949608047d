import { expect, test } from 'vitest';
import { adventure } from '..';
import { createSession } from '../../engine/session';
import { newJourney } from './journey';
import { huntSetup } from './sneakSetups';

/** A new run's first street. `hold` keeps a direction down, and `trick` aims and lets go. */
function firstStreet(edition?) {
  const session = createSession(adventure, { setup: { edition }, seed: 4 });
  function press(down, ticks, up) {
    session.send(0, down);
    session.advance(ticks);
    session.send(0, up);
    return session.view(0).errand.run;
  }
  return {
    hold: (direction, ticks) =>
      press({ type: 'press', direction }, ticks, { type: 'release', direction }),
    trick: (shape) => {
      press({ type: 'aim', shape }, 1, { type: 'use', shape });
      // A rock takes this long to land.
      session.advance(20);
    },
  };
}

test('a held key stops before the first two guards, where the hinted trick gets past them', () => {
  const { hold, trick } = firstStreet();
  expect(hold('right', 600).line.line).toMatch(/^A dog!/);
  trick('rock');
  expect(hold('right', 600).line.line).toMatch(/^He never looks away/);
  trick('paper');
  const { player, glimpses } = hold('right', 100);
  expect(player.to.x).toBeGreaterThan(34);
  expect(glimpses).toBe(0);
});

test('a hint stops the player only once, and never in a run of an earlier edition', () => {
  const { hold } = firstStreet();
  hold('right', 600);
  hold('left', 300);
  expect(hold('right', 240).hits).toBe(1);
  expect(firstStreet({ blocks: 1, charms: 24 }).hold('right', 240).hits).toBe(1);
});

test('only the harbour stops the player at its hints', () => {
  const stops = (district) => huntSetup({ ...newJourney(4), district }).streetRules.stopsAtHints;
  expect([0, 1, 2].filter(stops)).toEqual([0]);
});
