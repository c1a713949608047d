import { existsSync, readFileSync } from 'node:fs';
import { MODES } from '../../src/app/modes';
import { record } from '../../src/replay/model/recording';
import { createSurvey } from '../../src/replay/model/scan';
import { screen } from '../../src/replay/check';
import { DIRECTIONS } from '../../src/engine/directions';
import { draw, seedRandom } from '../../src/engine/random';
import { SHAPES } from '../../src/rules/janken';
import { readText } from '../../src/replay/format/file';
import { SETTINGS } from '../../src/saves/settings';
import { boardReader } from './invaderBots';
import { run } from './run';

/** Those that have a frozen replay. */
export const ARCADE_MODES = Object.keys(MODES).filter((mode) =>
  existsSync(`tests/fixtures/replays/${mode}.v1.json`),
);

export const frozenText = (mode) => readFileSync(`tests/fixtures/replays/${mode}.v1.json`, 'utf8');
export const frozen = (mode) => readText(frozenText(mode));

/** Starts a mode as the Arcade does, with the recorder on. */
export async function startRecorded(mode, seed, { change = (setup) => setup, resume } = {}) {
  const { launcher } = await MODES[mode].load();
  const input = { setup: change(launcher.setup(SETTINGS.initial)), seed, resume };
  const game = run(launcher.machine, input);
  const rules = launcher.replay;
  const recording = record({ mode, rules, input, actor: game.actor }, game.clock);
  return { ...game, recording, outcome: () => rules.outcome(game.now()) };
}

/** Checks a replay and plays it to its end. */
export async function surveyed(replay) {
  const { tape, rules } = await screen(replay);
  const survey = createSurvey(tape, rules);
  survey.work(() => true);
  return { tape, survey, verdict: survey.verdict() };
}

/** Presses an arrow about three times a second, and holds it for a while. */
function walker(random, pick, extra = {}) {
  let held;
  return (actor) => {
    if (random() > 0.1) return;
    const direction = held ?? pick(DIRECTIONS);
    actor.send({ type: held ? 'release' : 'press', ...extra, direction });
    held = held ? undefined : direction;
  };
}

/** Each is called once a tick, and sends what a busy player's hands would. */
const PLAYERS = {
  duel: (random, pick) => (actor, now) => {
    if (random() > 0.04) return;
    const event = pick([{ type: 'turn' }, { type: 'pick', shape: pick(SHAPES) }]);
    if (now.children.round?.getSnapshot().matches('shake')) now.children.round.send(event);
    else if (now.can({ type: 'continue' })) actor.send({ type: 'continue' });
  },
  reader: (random, pick) => (actor) => {
    if (random() < 0.04) actor.send({ type: 'pick', shape: pick(SHAPES) });
  },
  wager: (random, pick) => (actor, now) => {
    const bet = { type: 'bet', shape: pick(SHAPES) };
    if (random() < 0.04 && now.can(bet)) actor.send(bet);
  },
  sneak(random, pick) {
    const walk = walker(random, pick);
    return (actor, now) => {
      if (now.matches({ district: 'ready' })) actor.send({ type: 'start', district: 0 });
      else if (now.children.gambler) now.children.gambler.send({ type: 'neverMind' });
      else if (now.matches({ district: 'sneaking' })) walk(actor);
    };
  },
  race(random, pick) {
    const walk = walker(random, pick, { seat: 0 });
    return (actor, now) => {
      if (!now.matches('meadow')) actor.send({ type: 'start', seat: 0 });
      else if (random() < 0.005) actor.send({ type: 'ping', seat: 0 });
      else walk(actor);
    };
  },
  invaders(random) {
    const bot = boardReader(Math.floor(random() * 1000));
    return (actor, now) => {
      if (now.matches('ready')) actor.send({ type: 'start', chord: false });
      else if (!now.matches('over')) for (const event of bot(now.context.stage)) actor.send(event);
    };
  },
};

/** Plays for `ticks`, or until the game is over. */
export function playBusily(game, mode, seed, ticks) {
  let state = seedRandom(seed);
  function random() {
    const [value, next] = draw(state, (roll) => roll());
    state = next;
    return value;
  }
  const play = PLAYERS[mode](random, (items) => items[Math.floor(random() * items.length)]);
  for (let done = 0; done < ticks && game.now().status === 'active'; done += 1) {
    play(game.actor, game.now());
    if (!game.session.isBusy && ['sneak', 'invaders'].includes(mode)) return;
    game.advance();
  }
}
