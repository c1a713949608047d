import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fixture, linesOf } from '../../../tests/released/frozen';
import { newAdventure } from '../../../tests/support/adventurers';
import { openApp } from '../../../tests/support/app';
import { adventure } from '../../adventure';
import { ADVENTURE } from '../../adventure/save';
import { gold } from '../../rules/money';
import { bookmarkFormat } from '../../saves/bookmark';
import { decode } from '../../saves/format';

const RELEASED = [
  ...linesOf('released-37b2e99/adventures.jsonl'),
  ...['', '-mid-hunt', '-mid-defence', '-mid-match'].map((part) =>
    fixture(`saves/adventure${part}.v1.json`),
  ),
].map((text) => JSON.parse(text).run);

const TWO_OF_EACH = { rock: 2, paper: 2, scissors: 2 };
const bookmarkOf = (run) => ({ version: 1, seed: run.seed, progress: run });
const migrated = (run) => decode(ADVENTURE, { version: 1, run }).value.run;
const lastAt = (beat) => RELEASED.findLast((run) => run.beat === beat);

function keptOf({ seed, step, district, beat, hp, purse, perks }) {
  return { seed, step, district, beat, hp, purse, perks, pouch: TWO_OF_EACH };
}

test.each(RELEASED)(
  'a run of version 1 at step $step ($beat) keeps all, and gains a pouch',
  (run) => {
    expect(migrated(run)).toMatchObject({
      ...run,
      pouch: TWO_OF_EACH,
      pouchOnArrival: TWO_OF_EACH,
    });
    expect(newAdventure(run.seed, migrated(run)).view().journey).toMatchObject(keptOf(run));
    const bookmark = decode(bookmarkFormat(adventure.progress), bookmarkOf(run));
    expect(bookmark.value.progress).toEqual(migrated(run));
  },
);

test('the log of version 1 is dropped, and the mark of an assist is kept', () => {
  const { value } = decode(ADVENTURE, { version: 1, run: RELEASED[0], log: 'old', assisted: true });
  expect(value).toEqual({ ...ADVENTURE.initial, run: migrated(RELEASED[0]), assisted: true });
});

test('a bookmark keeps a pouch that it has, and one with a broken pouch is refused', () => {
  const read = (pouch) =>
    decode(bookmarkFormat(adventure.progress), bookmarkOf({ ...migrated(RELEASED[0]), pouch }));
  const pouch = { rock: 0, paper: 5, scissors: 1 };
  expect(read(pouch).value.progress.pouch).toEqual(pouch);
  expect(read({ rock: -1 }).status).toBe('damaged');
});

test('a walk in the old market goes on at the stall, with the tea and the winnings that it had', () => {
  const run = lastAt('market');
  const trail = { ...run.underway.trail, health: { hp: 4, dead: false }, purse: gold(17) };
  const game = newAdventure(run.seed, migrated({ ...run, hp: 2, underway: { trail } }));
  expect(game.view().market.basket).toMatchObject({ hp: 4, purse: gold(17) });
  game.send({ type: 'buy', place: 0 });
  const { basket } = newAdventure(run.seed, game.checkpoint()).view().market;
  expect(basket).toMatchObject({ hp: 4, purse: gold(17) - game.view().market.wares[0].price });
  game.send({ type: 'leave' });
  expect(game.view().journey).toMatchObject({ beat: 'defence', hp: 4, purse: basket.purse });
});

test.each([
  ['market', 'adventure'],
  ['dawn', 'ending'],
])('a history entry of version 1 at the %s opens with nothing else stored', async (beat, scene) => {
  window.history.replaceState({ bookmark: bookmarkOf(lastAt(beat)) }, '', '#/adventure');
  const game = await openApp();
  await game.curtain();
  expect(screen.queryByRole('alert')).toBeNull();
  expect(game.main().scene).toBe(scene);
  expect(game.app.adventure.get().run).toMatchObject(keptOf(lastAt(beat)));
});

test('an imported file of version 1 lists the pouch, and its run continues', async () => {
  const text = fixture('saves/export.v1.json');
  const game = await openApp('#/saves');
  await game.user.upload(document.querySelector('[type=file]'), new File([text], 'saves.json'));
  const replace = await screen.findByRole('button', { name: /^Replace/ });
  expect(screen.getByRole('dialog')).toHaveTextContent('2 rock, 2 paper, 2 scissors');
  await game.user.click(replace);
  const { run } = JSON.parse(text).records.adventure;
  expect(game.app.adventure.get().run).toMatchObject(keptOf(run));
  game.app.go({ name: 'adventure' });
  await game.curtain();
  expect(game.main().beat).toBe(run.beat);
});
