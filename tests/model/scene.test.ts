import { expect, test } from 'vitest';
import { fromPromise } from 'xstate';
import { sceneMachine } from '../../src/app/sceneMachine';
import { unreached } from './walk';

const launcher = { sceneAfter: () => ({ name: 'ending' }) };
const scenes = [{ name: 'title' }, { name: 'time' }, { name: 'duel' }];

test('the scenes: every state and transition', () => {
  const neverLoads = fromPromise(() => new Promise(() => {}));
  const missed = unreached(sceneMachine.provide({ actors: { launch: neverLoads } }), {
    inputs: scenes,
    events: {
      go: scenes.map((scene) => ({ scene })),
      'xstate.done.actor.launch': [{ output: { launcher } }],
    },
    key: ({ scene, destination }) => [scene?.name, destination.name],
    check({ before, after }) {
      const { scene, destination, game } = after.context;
      const arrived = after.matches('menu') || after.matches('playing');
      // The old scene stays on screen until the new one is ready.
      expect(scene).toBe(arrived ? destination : before.context.scene);
      expect(game !== null).toBe(scene?.name === 'duel');
      expect('game' in after.children && !after.matches('leaving')).toBe(after.matches('playing'));
    },
  });
  expect(missed).toEqual([]);
});
