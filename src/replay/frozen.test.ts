import { describe, expect, onTestFinished, test } from 'vitest';
import { forbidUnsteadyMaths } from '../../tests/model/walk';
import { ARCADE_MODES, frozen, surveyed } from '../../tests/support/replays';
import { SETTINGS } from '../saves/settings';
import { MODE_NAMES, MODES } from '../app/modes';
import { createProjector } from './model/playhead';
import { startRerun } from './model/rerun';
import { createSurvey, KEYFRAME_TICKS } from './model/scan';
import { screen } from './check';

// These were recorded once and are never edited. If one fails, a rule has changed: move the number
// into the setup, or raise the mode's replay version and freeze another.
const ENDINGS = {
  duel: ['3 of 3 rivals', { progress: { tally: { win: 6, draw: 1, loss: 0 }, cleared: true } }],
  reader: [
    '2 ahead at best',
    { game: { progress: { history: '88371530010468821408863415380212146014641880843617' } } },
  ],
  wager: ['70 gold at best', { progress: { purse: 650_000 } }],
  sneak: ['1010 points', { run: { tick: 1484, hits: 1, alarms: 4, purse: 30_000 } }],
  race: [
    '1 of 2 rounds',
    {
      match: { wins: [1, 1, 0, 0] },
      meadow: {
        racers: [
          { name: 'Zoë 🏮', walker: { to: { x: -7, y: -1 } } },
          { walker: { to: { x: -5, y: 6 } } },
          { walker: { to: { x: -7, y: -2 } } },
        ],
      },
    },
  ],
  invaders: ['1820 points', { stage: { wave: 2, tally: { shots: 132, kills: 105, jams: 3 } } }],
};

function stateOf(actor) {
  const { value, context, children } = actor.getSnapshot();
  const inner = Object.entries(children).map(([id, child]) => [id, stateOf(child)]);
  return { value, context, inner };
}

test('every mode that is recorded has a frozen replay', async () => {
  const loaded = await Promise.all(MODE_NAMES.map((name) => MODES[name].load()));
  const recorded = MODE_NAMES.filter((_, index) => loaded[index].launcher.replay);
  expect(new Set(recorded)).toEqual(new Set(Object.keys(ENDINGS)));
});

describe.each(ARCADE_MODES)('%s', (mode) => {
  test('ends as it did, with no maths that differs between browsers, and seeks exactly', async () => {
    const { tape, rules } = await screen(frozen(mode));
    const { lift } = forbidUnsteadyMaths();
    onTestFinished(lift);
    const survey = createSurvey(tape, rules);
    survey.work(() => true);
    const straight = startRerun(tape);
    const stops = [];
    while (straight.tick() < tape.ticks) {
      straight.step();
      // Just short of a keyframe, so that the timers restored from the one before have fired.
      const isStop = (straight.tick() + 1) % KEYFRAME_TICKS === 0 && stops.length < 10;
      if (isStop) stops.unshift([straight.tick(), stateOf(straight.actor)]);
    }
    lift();

    const [outcome, context] = ENDINGS[mode];
    expect(survey.verdict()).toEqual({ outcome });
    expect(straight.now().context).toMatchObject(context);
    const projector = createProjector(tape, survey);
    for (const [tick, state] of [[tape.ticks, stateOf(straight.actor)], ...stops]) {
      projector.show(tick);
      expect(stateOf(projector.get().rerun.actor)).toEqual(state);
    }
  });

  test("the whole of the Arcade's setup travels", async () => {
    const { launcher } = await MODES[mode].load();
    const setup = launcher.setup(SETTINGS.initial);
    const packed = JSON.parse(JSON.stringify(launcher.replay.pack(setup)));
    const { tape } = await screen({ ...frozen(mode), setup: packed });
    expect(tape.input.setup).toEqual(setup);
  });
});

test.each([
  ['wager', ({ setup }) => (setup.price = 10_000)],
  ['sneak', ({ setup }) => (setup.rules.points.escape = 3000)],
  ['sneak', ({ setup }) => (setup.rules.guard.sightRange = 0)],
  ['sneak', ({ setup }) => (setup.rules.guard.pace.patrol = 60)],
  ['race', ({ setup }) => (setup.tuning.wits.keen.dawdles = 1)],
  ['invaders', ({ setup }) => (setup.tuning.worth.brolly = 0)],
])('%s is played by the numbers in the replay', async (mode, change) => {
  const replay = frozen(mode);
  change(replay);
  const { outcome } = (await surveyed(replay)).verdict;
  expect(outcome).toBeTypeOf('string');
  expect(outcome).not.toBe(ENDINGS[mode][0]);
});

test('a seek beyond the survey waits for it, and only play makes sound', async () => {
  const { tape, rules } = await screen(frozen('duel'));
  const survey = createSurvey(tape, rules);
  const projector = createProjector(tape, survey);
  const heard = [];
  projector.onCue((cue) => heard.push(cue));
  for (let tick = 0; tick <= 60; tick += 1) projector.show(tick);
  projector.show(200);
  projector.show(2000);
  expect(projector.get().isBehind).toBe(true);
  survey.work(() => true);
  projector.show(2000);
  expect([projector.get().isBehind, projector.get().rerun.tick()]).toEqual([false, 2000]);
  expect(heard).toEqual(['count']);
});
