import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { unreached } from './walk';

test('names a state and a transition that no path reaches', () => {
  const machine = createMachine({
    id: 'door',
    initial: 'shut',
    states: {
      shut: { after: { 5: 'ajar' }, on: { force: { guard: () => false, target: 'broken' } } },
      ajar: {},
      broken: {},
    },
  });
  expect(unreached(machine)).toEqual(['door.broken', 'door.shut on force: door.broken']);
});

test('every machine in the source has a model test', () => {
  const name = (path) => path.match(/(\w+?)(Machine|\.test)\.ts$/)[1];
  const machines = Object.keys(import.meta.glob('../../src/**/*Machine.ts')).map(name);
  const tested = Object.keys(import.meta.glob('./*.test.ts')).map(name);
  expect(new Set(machines)).toEqual(new Set(tested));
});
