import { expect, test } from 'vitest';
import { createAdventurer, newAdventure } from '../../../tests/support/adventurers';
import { createWalker } from '../../../tests/support/prowler';
import { trailOf } from '../../modes/sneak/model/checkpoint';
import { gold } from '../../rules/money';
import { ADVENTURE, maySave } from '../../saves/adventure';
import { decode } from '../../saves/format';
import { BEATS } from '../../../tests/support/rivals';
import { newJourney } from './journey';

const SEED = 1;
const begin = (changes) => newAdventure(SEED, undefined, { ...newJourney(SEED), ...changes });
const modeOf = (game) => Object.values(game.now().children)[0];
const inside = (game) => modeOf(game).getSnapshot().context;

/** Through the stored text, as in a browser. */
function reload(game) {
  const { progress } = game.emitted.findLast((said) => said.progress?.beat);
  const stored = JSON.parse(JSON.stringify({ version: 1, run: progress }));
  return newAdventure(SEED, undefined, decode(ADVENTURE, stored).value.run);
}

function playUntil(game, kind, done) {
  const player = createAdventurer(kind, SEED);
  game.until(() => done() || player(game.actor));
}

function sitDown(game) {
  const sneak = modeOf(game);
  const { walk } = createWalker(false);
  const { gambler } = inside(game).run.district;
  sneak.send({ type: 'skip' });
  game.until(() => {
    sneak.send({ type: 'talk' });
    return sneak.getSnapshot().children.gambler ?? walk(sneak, { ...gambler, x: gambler.x - 1 });
  });
  return sneak.getSnapshot().children.gambler;
}

test('a reload in a hunt keeps her hit, her place, the chase and the race', () => {
  const game = begin({ district: 2 });
  playUntil(game, 'careless', () => inside(game).run.hits === 1);
  const { run } = inside(reload(game));
  expect(run).toMatchObject({ health: { hp: 4 }, alarms: inside(game).run.alarms });
  expect(run.guards.map(({ mind }) => mind)).toContain('gloating');
  expect(trailOf(run)).toEqual(trailOf(inside(game).run));
});

test('a reload cannot undo the fatal hit', () => {
  const game = begin({ district: 2, hp: 0 });
  playUntil(game, 'careless', () => inside(game).run.health.dead);
  const again = reload(game);
  again.until((now) => now.matches('fallen'), 400);
  expect(again.now().context.journey.figures.falls).toBe(1);
});

test('a reload in mid-throw settles the bet, and the gambler rolls new dice', () => {
  const game = begin({ district: 1, beat: 'market', purse: gold(20) });
  const table = sitDown(game);
  const dice = table.getSnapshot().context.progress.random;
  table.send({ type: 'bet', shape: 'rock' });
  const again = reload(game);
  game.until(() => table.getSnapshot().matches('result'));
  const { purse, bank, recent, random } = table.getSnapshot().context.progress;
  const { progress } = sitDown(again).getSnapshot().context;
  expect(purse).not.toBe(gold(20));
  expect(progress).toMatchObject({ purse, bank, recent });
  expect([dice, random]).not.toContainEqual(progress.random);
});

test('on the way the rival gains three seconds a game, and none while she thinks', () => {
  const game = begin({ district: 1, purse: gold(20) });
  const table = sitDown(game);
  const waiting = () => inside(game).run.hunt.rival.waitTicks;
  const before = waiting();
  game.advance(600);
  table.send({ type: 'bet', shape: 'rock' });
  expect(before - waiting()).toBe(180);
  expect(game.now().context.journey.ledger.recent).toHaveLength(1);
});

test('a reload in a defence keeps her hits, and the spirits that she shot stay shot', () => {
  const game = begin({ district: 2, beat: 'defence', charms: 1 });
  playUntil(game, 'careful', () => inside(game).stage.rack.aliens.length < 48);
  game.until(() => inside(game).hits === 1);
  const { length } = inside(game).stage.rack.aliens;
  const { health, wards, stage } = inside(reload(game));
  expect([health.hp, wards, stage.rack.aliens.length]).toEqual([4, 0, length]);
});

test("the saucer's clue outlasts a reload, and a finished defence is not fought again", () => {
  const siege = {
    health: { hp: 3, dead: false },
    wards: 0,
    saucerShot: true,
    spirits: 1,
    depth: 0,
  };
  const game = begin({ beat: 'defence', underway: { siege } });
  playUntil(game, 'careful', () => modeOf(game).getSnapshot().matches('ending'));
  const next = { beat: 'match', clues: 1, hp: inside(game).health.hp };
  expect(reload(game).now().context.journey).toMatchObject(next);
  game.until((now) => now.matches('changing'));
  expect(game.now().context.journey).toMatchObject(next);
});

test('a round counts once the hands are out, and a lost match costs its HP', () => {
  function loseRound(game) {
    modeOf(game).send({ type: 'continue' });
    game.until(() => inside(game).shown);
    const { round } = modeOf(game).getSnapshot().children;
    round.send({ type: 'pick', shape: BEATS[BEATS[inside(game).mind.intent.opponent]] });
    round.send({ type: 'throw' });
  }
  const game = begin({ beat: 'match' });
  loseRound(game);
  const again = reload(game);
  game.until(() => inside(game).rounds.length === 1);
  expect(inside(again)).toMatchObject({ rounds: inside(game).rounds, mind: inside(game).mind });
  loseRound(again);
  const rematch = reload(again);
  expect(rematch.now().context.journey).toMatchObject({ hp: 4, step: 1, figures: { loss: 2 } });
  expect(inside(rematch).rounds).toEqual([]);
});

test('a tab left in its first hunt overwrites neither a new run nor a later moment', () => {
  const game = begin({});
  modeOf(game).send({ type: 'skip' });
  game.advance(130);
  const early = game.now().context.journey;
  game.advance(130);
  const late = game.now().context.journey;
  expect(maySave({ run: early }, late)).toBe(true);
  expect([maySave({ run: late }, early), maySave({ run: newJourney(7) }, late)]).toEqual([
    false,
    false,
  ]);
});
