import { expect, test } from 'vitest';
import { run } from '../../../../tests/support/run';
import { roundMachine } from './roundMachine';

function shaking() {
  const round = run(roundMachine, { shakeTicks: 60, opponent: 'rock' });
  round.until((state) => state.matches('shake'));
  return round;
}

test('taps turn rock, paper, scissors, rock, each with the select sound', () => {
  const round = shaking();
  const shapes = [round.now().context.player];
  for (let tap = 0; tap < 3; tap += 1) {
    round.send({ type: 'turn' });
    shapes.push(round.now().context.player);
  }
  expect(shapes).toEqual(['rock', 'paper', 'scissors', 'rock']);
  expect(round.cues().slice(-4)).toEqual(['go', 'select', 'select', 'select']);
});

test('a tap on the last tick counts, and one just after does not', () => {
  const round = shaking();
  round.advance(59);
  round.send({ type: 'turn' });
  round.advance();
  round.send({ type: 'turn' });
  expect(round.now().value).toBe('reveal');
  expect(round.now().context.player).toBe('paper');
  expect(round.cues().slice(-2)).toEqual(['select', 'result']);
});

test('nothing can be chosen or thrown in the countdown', () => {
  const round = run(roundMachine, { shakeTicks: 60, opponent: 'rock' });
  round.advance(179);
  for (const type of ['turn', 'pick', 'throw']) round.send({ type, shape: 'paper' });
  expect(round.now().value).toEqual({ countdown: 'one' });
  expect(round.now().context.player).toBe('rock');
  expect(round.cues()).toEqual(['count', 'count', 'count']);
});

test('throwing early reveals at once, and only once', () => {
  const round = shaking();
  round.send({ type: 'throw' });
  expect(round.now().value).toBe('reveal');
  round.advance(600);
  expect(round.cues().filter((cue) => cue === 'result')).toHaveLength(1);
});
