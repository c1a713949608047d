import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openApp } from '../support/app';
import { memoryStorage } from '../support/memoryStore';
import { fixture, linesOf } from './frozen';

const adventures = [
  ...linesOf('released-37b2e99/adventures.jsonl'),
  ...['', '-mid-hunt', '-mid-defence', '-mid-match'].map((part) =>
    fixture(`saves/adventure${part}.v1.json`),
  ),
].map((text) => ({ text, ...JSON.parse(text).run }));

const shownHp = () => Number(screen.getByRole('meter', { name: 'HP' }).ariaValueNow);

test.each(adventures.filter(({ beat }) => beat !== 'dawn'))(
  'an adventure saved at step $step ($beat) continues from there',
  async (saved) => {
    const { texts, tab } = memoryStorage({ adventure: saved.text });
    const game = await openApp('#/', tab());
    await game.click(/^Continue/);
    await game.curtain();
    game.tick(5);

    expect(screen.queryByRole('alert')).toBeNull();
    expect(document.querySelector('[data-beat]').dataset.beat).toBe(saved.beat);
    const { seed, step, district, beat, hp, purse, perks, clues, underway } = saved;
    const kept = { seed, step, district, beat, hp, purse, perks, clues };
    expect(JSON.parse(texts.get('adventure')).run).toMatchObject(kept);
    const health = underway?.trail?.health ?? underway?.siege?.health ?? { hp };
    expect(beat === 'fallen' ? hp : shownHp()).toBe(health.hp);
  },
);

test('a finished adventure opens, and is not offered to be continued', async () => {
  const { text } = adventures.find(({ beat }) => beat === 'dawn');
  await openApp('#/', memoryStorage({ adventure: text }).tab());
  expect(screen.queryByRole('alert')).toBeNull();
  expect(screen.queryByRole('button', { name: /^Continue/ })).toBeNull();
});

test.each([
  ['duel', /Level 2/],
  ['reader', /Round 11/],
  ['wager', /30 gold/],
  ['sneak', /Tower/],
  ['race', /Aki/],
  ['invaders', /2,?130/],
])('a %s bookmark resumes its game', async (mode, shown) => {
  const bookmark = JSON.parse(fixture(`saves/${mode}-bookmark.v1.json`));
  window.history.replaceState({ bookmark }, '', `#/${mode}`);
  const game = await openApp();
  expect(screen.queryByRole('alert')).toBeNull();
  expect(game.main().scene).toBe(mode);
  const { score: _, ...place } = bookmark.progress;
  expect(window.history.state.bookmark).toMatchObject({ seed: bookmark.seed, progress: place });
  const typed = screen.queryAllByRole('textbox').map(({ value }) => value);
  expect([screen.getByRole('main').textContent, ...typed].join(' ')).toMatch(shown);
});

test('settings and best results open whole', async () => {
  const stored = {
    settings: fixture('saves/settings.v1.json'),
    best: fixture('saves/best.v1.json'),
  };
  const { app } = await openApp('#/arcade', memoryStorage(stored).tab());
  expect(app.settings.get()).toMatchObject({ shakeMs: 4500, muted: true, effectsVolume: 35 });
  expect(screen.getByRole('button', { name: /2 of 3 rivals/ })).toBeInTheDocument();
  expect(screen.getByRole('button', { name: /40 gold/ })).toBeInTheDocument();
});

test('a saves file imports whole', async () => {
  const text = fixture('saves/export.v1.json');
  const game = await openApp('#/saves');
  await game.user.upload(document.querySelector('[type=file]'), new File([text], 'saves.json'));
  await game.user.click(await screen.findByRole('button', { name: /^Replace/ }));
  for (const [key, { version: _, ...value }] of Object.entries(JSON.parse(text).records)) {
    expect(game.app[key].get()).toMatchObject(value);
  }
});
