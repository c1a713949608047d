import { expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { adventureMachine } from '../../src/adventure/model/adventureMachine';
import { newJourney } from '../../src/adventure/model/journey';
import { PERKS } from '../../src/rules/perks';
import { unreached } from './walk';

// Enough of a mode for the adventure to find no news in it.
const mode = createMachine({
  context: { run: { tick: 0 } },
  initial: 'ready',
  states: { ready: {} },
});
const [alive, dead] = [false, true].map((isDead) => ({ hp: 0, dead: isDead }));
const sneaked = { escaped: true, rivalFirst: false, alarms: 0, unseen: true, hpLost: 0, purse: 0 };
const outputs = (...results) => results.map((output) => ({ output }));
const idle = [{ snapshot: createActor(mode).getSnapshot() }];
const lastDistrict = { ...newJourney(1), district: 2, beat: 'match', step: 9 };

test('the adventure: every state and transition', () => {
  const missed = unreached(
    adventureMachine.provide({ actors: { sneak: mode, defence: mode, match: mode } }),
    {
      inputs: [
        { setup: { shakeMs: 3000, replaces: lastDistrict }, seed: 0 },
        { setup: {}, seed: 0 },
      ],
      events: {
        'xstate.snapshot.sneak': idle,
        'xstate.snapshot.defence': idle,
        'xstate.snapshot.match': idle,
        choose: PERKS.map((perk) => ({ perk })),
        'xstate.done.actor.sneak': outputs({ ...sneaked, health: alive }),
        'xstate.done.actor.defence': outputs({ health: alive }, { health: dead }),
        'xstate.done.actor.match': outputs(
          { won: true, rounds: [], health: alive },
          { won: false, rounds: [], health: alive },
        ),
      },
      key: ({ journey }) => [journey.district, journey.beat],
      stopWhen: ({ context: { journey } }) => journey.district === 1 && journey.beat === 'hunt',
      check({ before, event, after, game }) {
        const { journey } = after.context;
        expect(after.value.playing ?? journey.beat).toBe(journey.beat);
        if (!event.type.startsWith('xstate.done')) return;
        expect(journey.step).toBe(before.context.journey.step + 1);
        expect(game.checkpoint()).toBe(journey);
        // The run's clock stops with the beat, or the next beat would count its seconds twice.
        expect(Object.keys(game.actor.system.getSnapshot()._scheduledEvents)).toHaveLength(1);
        // The same result again finds nobody listening.
        game.send(event);
        expect(game.now().context.journey).toBe(journey);
      },
    },
  );
  expect(missed).toEqual([]);
});
