import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openRoom } from '../../../tests/support/onlineRoom';

function racing() {
  const room = openRoom('race', ['Ann', 'Bo']);
  room.start();
  const cy = room.join('Cy');
  room.until(() => cy.view.phase === 'racing');
  const [ann, bo] = room.pages;
  return { room, ann, bo, cy };
}

const play = (event) => ({ type: 'play', serial: 1, event });
const say = (text) => ({ type: 'say', text });
const LEFT = { type: 'press', direction: 'left' };

test.each([
  [null, 'The room cannot read this message, which is malformed.'],
  [{ type: 'x'.repeat(500) }, `The room knows no message called "${'x'.repeat(20)}...".`],
  [{ type: 'say' }, 'The room cannot read this message: its "text" is missing.'],
  [
    { ...play(LEFT), at: -1 },
    'The room cannot read this message: its "at" has a value that is not allowed.',
  ],
  [{ ...play(LEFT), seat: 0 }, 'A page cannot name a seat. You play only your own.'],
  [play({ ...LEFT, seat: 0 }), 'A page cannot name a seat. You play only your own.'],
  [play({ type: 'fly' }), 'The room knows no move called "fly".'],
  [
    play({ type: 'press', direction: 'in' }),
    'The room cannot read this move: its "direction" has a value that is not allowed.',
  ],
  [play({ type: 'start' }), 'Only the host can use "start".'],
  [play({ type: 'abandon' }), 'No player can use "abandon".'],
  [say('/startgame far'), 'Only the host can use "/startgame".'],
  [say('é'.repeat(121)), 'That is 121 characters long, and a line holds 120.'],
  [say('/hello you'), '/hello takes nothing after it, not "you".'],
  [{ type: 'start' }, 'A match is already under way.'],
  [{ type: 'options', options: {} }, 'The options cannot change during a match.'],
  [
    { type: 'options', options: { range: 7 } },
    'The room cannot read this set of options: its "range" has a value that is not allowed.',
  ],
  [{ type: 'replay' }, 'There is no replay until a match has been decided.'],
])('bad message %# is refused, and nobody else notices', (message, reason) => {
  const { room, ann, bo } = racing();
  const heard = ann.heard.length;
  bo.send(message);
  room.advance(6);
  expect(bo.refusals).toEqual([reason]);
  expect(ann.heard).toHaveLength(heard);
});

test('no message makes a room throw', () => {
  const { room, ann, bo, cy } = racing();
  const type = fc.constantFrom('rename', 'ready', 'say', 'options', 'start', 'play', 'beat');
  const text = fc.string({ unit: 'binary' }).chain((end) => fc.constantFrom(end, `/watch ${end}`));
  const odd = fc.anything({ withTypedArray: true, withDate: true, withBigInt: true });
  const event = fc.oneof(odd, fc.record({ type: fc.constantFrom('chat', 'start'), text }));
  const fields = { type, serial: fc.nat(), name: text, text, options: odd, event, at: fc.nat() };
  const message = fc.oneof(odd, fc.record(fields, { requiredKeys: ['type', 'serial'] }));
  fc.assert(
    fc.property(fc.constantFrom(ann, bo, cy), message, (page, sent) => {
      for (const reason of page.refusalsOf(() => page.send(sent))) {
        expect(reason).toMatch(/^[A-Z/].{10,150}\.$/su);
      }
      room.advance(20);
    }),
    { numRuns: 200 },
  );
});

test('moves are applied in order at their tick, and a refused one is acknowledged in its turn', () => {
  const { room, bo } = racing();
  const { tick } = bo.match;
  bo.play(LEFT, tick + 6);
  bo.play({ type: 'fly' });
  bo.play({ type: 'press', direction: 'up' });
  bo.play({ type: 'release', direction: 'up' }, tick + 1000);
  room.advance(3);
  expect([bo.match.ack, bo.view.steering.held]).toEqual([0, []]);
  room.advance(3);
  expect(bo.match).toMatchObject({ tick: tick + 6, ack: 3 });
  expect(bo.view.steering.held).toHaveLength(2);
  expect(bo.view.racers[1].paces).toBe(0);
  room.advance(21);
  expect(bo.match.ack).toBe(3);
  room.advance(3);
  expect([bo.match.ack, bo.view.steering.held]).toEqual([4, ['left']]);
});

test('no more than 64 moves wait, and serials start again with a connection', () => {
  const { room, bo } = racing();
  for (let sent = 0; sent < 70; sent += 1) bo.play(LEFT, bo.match.tick + 30);
  room.advance(3);
  expect(bo.match.ack).toBe(6);
  // The server has not noticed that the old connection is lost.
  bo.rejoin();
  expect(bo.view.steering.held).toEqual([]);
  bo.play(LEFT);
  room.advance(3);
  expect(bo.match.ack).toBe(1);
});

test('a watcher talks, and cannot play or command', () => {
  const { ann, cy } = racing();
  for (const text of ['<i>Go</i>\non!', '// HELLO', '/pad', '/help', ' ']) cy.say(text);
  cy.play(LEFT);
  expect(ann.lines().slice(-2)).toEqual(['Cy: <i>Go</i> on!', 'Hello, everyone, from Cy!']);
  expect(cy.lines()).toContain('/hello greets everyone');
  expect(cy.refusals).toEqual([
    'You cannot use "/pad" while you watch. Only /hello and /help work.',
    'You are watching this match, so you cannot play in it.',
  ]);
});

test("a game's news reaches everyone, and its help and errors only the sender", () => {
  const { room, ann, bo, cy } = racing();
  for (const text of ['/pad', '/help', '/watch x']) bo.say(text);
  const kinds = (page) => [...new Set(page.log.map(({ kind }) => kind))];
  expect(kinds(bo)).toEqual(['news', 'help', 'error']);
  for (const page of [ann, cy, room.join('Di')]) {
    expect(kinds(page)).toEqual(['news']);
    expect(page.lines()).toContain('Bo laid a pad at 0, 0.');
  }
});

test('outside a match, a command or a move is told why it does nothing', () => {
  const [[ann], [bo]] = ['race', 'duel'].map((kind) => openRoom(kind, ['Ann']).pages);
  ann.say('/pad near');
  ann.play(LEFT);
  bo.say('/pad');
  expect([...ann.refusals, ...bo.refusals]).toEqual([
    'You cannot use "/pad" outside a match. Only /hello and /help work.',
    'No match is being played.',
    'Unknown command "/pad". /help lists them all.',
  ]);
});

test('a member gets ten lines in ten seconds however they are sent, and a newcomer the last 50', () => {
  const { room, ann, bo } = racing();
  for (let line = 1; line <= 60; line += 1) {
    bo.say(`${line}`);
    if (line % 10 === 0 && line < 60) room.advance(600);
  }
  room.advance(599);
  bo.say('more');
  bo.play({ type: 'chat', text: '/pad' });
  const tooOften = 'That is more than 10 messages in ten seconds. Wait a moment.';
  expect(bo.refusals).toEqual([tooOften, tooOften]);
  ann.rejoin();
  expect(ann.lines()).toEqual(Array.from({ length: 50 }, (_, at) => `Bo: ${at + 11}`));
});
