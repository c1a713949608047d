import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRoute, parseRoute } from './routes';

test.each([
  ['', { name: 'title' }],
  ['#', { name: 'title' }],
  ['#/time/', { name: 'time' }],
  ['#/Replay/hx1-AbC', { name: 'replay', code: 'hx1-AbC' }],
  ['#/race?beat=hx1-AbC', { name: 'race', code: 'hx1-AbC' }],
  ['#/Duel', { name: 'duel' }],
  ['#/duel?seed=0', { name: 'duel', seed: 0 }],
  ['#/wager?from=friend&seed=4294967295', { name: 'wager', seed: 4_294_967_295 }],
])('"%s" opens %o', (hash, scene) => {
  expect(parseRoute(hash)).toEqual({ scene });
  expect(parseRoute(formatRoute(scene))).toEqual({ scene });
});

test.each(['', 'abc', '-1', '1.5', '1e3', '0x10', '4294967296'])('seed "%s" is refused', (seed) => {
  expect(parseRoute(`#/duel?seed=${seed}`)).toEqual({
    scene: { name: 'title' },
    problem: expect.stringContaining(`seed "${seed}"`),
  });
});

test.each(['nowhere', 'constructor', '__proto__', 'duel/2', '%E0%A4%A'])(
  '#/%s is unknown',
  (path) => {
    expect(parseRoute(`#/${path}`).problem).toBe(`There is no page called "${path}".`);
  },
);

test('any address gives a scene, and at most a short message', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('#/', '#/duel?seed='),
      fc.string({ maxLength: 500, size: 'max' }),
      (head, tail) => {
        expect((parseRoute(head + tail).problem ?? '').length).toBeLessThan(120);
      },
    ),
  );
});
