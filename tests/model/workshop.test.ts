import { expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { workshopMachine } from '../../src/workshop/model/workshopMachine';
import { unreached } from './walk';

const maps = ['a', 'b'].map((title) => ({ district: { title } }));

test('the workshop: every state and transition', () => {
  const missed = unreached(workshopMachine.provide({ actors: { sneak: createMachine({}) } }), {
    inputs: [null, maps[0]].map((opened) => ({ setup: { opened }, seed: 0 })),
    events: {
      open: maps.map((opened) => ({ opened })),
      'xstate.done.actor.sneak': [{ output: { escaped: true } }],
    },
    key: ({ opened }) => opened?.district.title,
    check({ before, event, after }) {
      expect('sneak' in after.children).toBe(after.matches('trying'));
      expect(after.context.opened).toBe(
        event.opened ?? (event.type === 'close' ? null : before.context.opened),
      );
      // Every event that leads to a trial starts a new one.
      expect(after.children.sneak ?? null).not.toBe(before.children.sneak);
    },
  });
  expect(missed).toEqual([]);
});

test('a trial gets the No damage assist', () => {
  const sneak = createMachine({ context: ({ input }) => input });
  const input = { setup: { opened: maps[0], harmless: true }, seed: 0 };
  const actor = createActor(workshopMachine.provide({ actors: { sneak } }), { input }).start();
  expect(actor.getSnapshot().children.sneak.getSnapshot().context.setup.harmless).toBe(true);
});
