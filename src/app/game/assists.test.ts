import { expect, test } from 'vitest';
import { defenceSetup } from '../../../tests/support/defence';
import { matchSetup } from '../../../tests/support/matchSetup';
import { BEATS, LOSES_TO } from '../../../tests/support/rivals';
import { run } from '../../../tests/support/run';
import { match } from '../../modes/duel';
import { defence, invaders } from '../../modes/invaders';
import { haveLanded } from '../../modes/invaders/model/arena';
import { ARCADE } from '../../modes/invaders/model/tuning';
import { DISTRICTS } from '../../modes/sneak/districts';
import { takeHit } from '../../modes/sneak/model/effects';
import { startRun } from '../../modes/sneak/model/run';
import { FULL_HEALTH } from '../../rules/health';

const FRAIL = { hp: 0, dead: false };

test("a match's round waits, and the ogre's switch still comes", () => {
  const game = run(match, { setup: matchSetup('ogre'), seed: 1 });
  game.send({ type: 'continue' });
  game.until(({ context }) => context.shown?.isFeint);
  game.advance(3600);
  const { context } = game.now();
  expect([game.view().phase, context.shown.isFeint]).toEqual(['shake', false]);
  game.send({ type: 'pick', shape: BEATS[context.bout.mind.intent.opponent] });
  game.send({ type: 'throw' });
  game.until((now) => now.context.bout.rounds.length === 1);
});

test('without damage a lost match costs nothing', () => {
  const setup = matchSetup('fox', { harmless: true, health: FRAIL });
  const game = run(match, { setup, seed: 1 });
  game.until(({ context, status }) => {
    game.send({ type: 'pick', shape: LOSES_TO[context.bout.mind.intent.opponent] });
    game.send({ type: 'throw' });
    if (status === 'active') game.send({ type: 'continue' });
    return status === 'done';
  });
  expect(game.now().output).toMatchObject({ won: false, health: FRAIL });
});

test('without damage a guard still counts the hit', () => {
  const outfit = { health: FRAIL, purse: 0, costume: 'courier' };
  const hit = takeHit(startRun(DISTRICTS[0], outfit, 1, { harmless: true }), 2);
  expect([hit.health, hit.hits]).toEqual([FRAIL, 1]);
});

test('without damage the cannon lasts, and invaders ends when they land', () => {
  const tuning = { ...ARCADE, rack: { ...ARCADE.rack, marchers: 5 }, shields: 0 };
  const game = run(invaders, { setup: { tuning, harmless: true }, seed: 1 });
  game.send({ type: 'start', chord: false });
  game.until((now) => now.matches('over'));
  const { arena } = game.now().context;
  expect([haveLanded(arena), arena.cannon.timesShot]).toEqual([true, 0]);
});

test('without damage a defence that is overrun ends at no cost', () => {
  const game = run(defence, { setup: defenceSetup({ harmless: true }), seed: 1 });
  game.send({ type: 'start' });
  game.until(({ status }) => status === 'done');
  expect(game.now().output).toMatchObject({
    overrun: true,
    deeds: { bombed: 0 },
    health: FULL_HEALTH,
  });
});
