import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { openApp } from '../../../../tests/support/app';
import { PAD } from '../../../../tests/support/padPlayer';
import { fakePads } from '../../../../tests/support/pads';
import { storageWith } from '../../../../tests/support/settings';
import { askToKeepSaves } from '../../background/safekeeping';

const best = (scores) => ({ version: 1, scores });
const rows = () => screen.getAllByRole('row').map((row) => [...row.cells].map(textOf).join('|'));
const textOf = (element) => element.textContent;

async function choose(records) {
  const text = JSON.stringify({ format: 'hexhand-saves', version: 1, records });
  const file = { name: 'old.json', size: text.length, arrayBuffer: async () => Buffer.from(text) };
  const input = screen.getByLabelText('Import');
  await act(async () => fireEvent.change(input, { target: { files: [file] } }));
}

function browserThatAnswers(answer) {
  const storage = { persisted: async () => false, persist: vi.fn(async () => answer) };
  vi.stubGlobal('navigator', { storage });
  return storage.persist;
}

test('the question lists each thing that will change, and nothing else', async () => {
  const mine = best({ invaders: 1830, duel: 2, 'assisted/sneak/tower': 40 });
  await openApp('#/saves', storageWith({ muted: true }, { best: mine }).tab());
  const remap = { KeyW: 'KeyI' };
  await choose({
    best: best({ invaders: 990, duel: 2, race: 1 }),
    settings: { version: 1, shakeMs: 4500, muted: true, effectsVolume: 80, remap },
  });
  expect(rows()).toEqual([
    'Save|Now|After',
    'adventure|Not begun|Kept',
    'best results|3 set|3 set',
    'Invaders|1830 points|990 points',
    'Sneak, tower, assisted|40 points|None',
    'Race|None|1 of 3 bots',
    'settings|1 changed|3 changed',
    'Time to choose|3000 ms|4500 ms',
    'Left keys: Up|W|I',
  ]);
});

test('a second import of a file changes nothing, and another file warns about Undo', async () => {
  const game = await openApp('#/saves', storageWith({}, { best: best({ duel: 3 }) }).tab());
  await choose({ best: best({ duel: 1 }) });
  expect(screen.getByRole('dialog')).not.toHaveTextContent('earlier copy');
  await game.click('Replace');
  await choose({ best: best({ duel: 1 }) });
  expect(screen.getByRole('status')).toHaveTextContent('already have those saves');

  await choose({ best: best({ duel: 2 }) });
  expect(screen.getByRole('dialog')).toHaveTextContent('in place of its earlier copy');
  await game.user.keyboard('{Escape}');
  await game.curtain();
  await game.click('Undo');
  await game.click('Replace');
  expect(game.app.best.get().scores).toEqual({ duel: 3 });
});

test.each([
  [true, 'has agreed to keep'],
  [false, 'has not agreed to keep'],
])('the page asks to keep the saves when told to, and reports a %s', async (answer, words) => {
  const persist = browserThatAnswers(answer);
  const game = await openApp('#/saves');
  expect(screen.getByText(/Safari.*seven days/)).toHaveTextContent('may clear your saves');
  expect(persist).not.toHaveBeenCalled();
  await game.click('Protect');
  expect(screen.getByText(/Safari.*seven days/)).toHaveTextContent(words);
});

test('the game asks once, when something has been earned and play has stopped', async () => {
  const persist = browserThatAnswers(true);
  const game = await openApp('#/');
  askToKeepSaves(game.app);
  for (const name of ['arcade', 'wager']) {
    act(() => game.app.go({ name }));
    await game.curtain();
  }
  await game.user.keyboard('1');
  game.tick(600);
  expect(game.app.best.get().scores.wager).toBeGreaterThan(0);
  expect(persist).not.toHaveBeenCalled();
  await game.user.keyboard('{Escape}{Escape}{Escape}');
  expect(persist).toHaveBeenCalledOnce();
});

test.each([
  ['saves', 'options'],
  ['replays', 'arcade'],
  ['options', 'title'],
  ['time', 'title'],
  ['arcade', 'title'],
  ['credits', 'title'],
])("Return, Esc and the pad's B all lead from %s to %s", async (name, parent) => {
  const pads = fakePads();
  const game = await openApp('#/');
  const pad = pads.plugIn();
  const ways = [
    () => game.click('Return'),
    () => game.user.keyboard('{Escape}'),
    async () => pad.tap(PAD.B),
  ];
  for (const goBack of ways) {
    act(() => game.app.go({ name }));
    await game.curtain();
    await screen.findByRole('button', { name: 'Return' });
    await goBack();
    await game.curtain();
    expect(game.main().scene).toBe(parent);
  }
});
