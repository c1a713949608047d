import { describe, expect, test } from 'vitest';
import { guessLayout, standingFrame } from './characterSheet';
import { addPictures, EMPTY_KIT, ownPictures } from './kit';
import { inValueOrder } from './names';

const picture = (name, width = 640, height = 480, more = {}) => ({
  name,
  url: name,
  width,
  height,
  isClearAt: () => true,
  isOpaque: false,
  ...more,
});
const series = (pattern, values) => values.map((value) => pattern.replace('#', value));
const pictures = (pattern, values) => series(pattern, values).map((name) => picture(name));
const names = (files) => files.map(({ name }) => name);
const [SIX, THREE] = [
  [0, 1, 2, 3, 4, 5],
  [0, 1, 2],
];

test.each([
  [series('HP (#).png', [1, 2, 3, 4, 5, 6])],
  [series('health#.png', [0, 20, 40, 60, 80, 100])],
  [series('640x480_v2_bar_#of5@2x.png', SIX)],
  [series('hp_#.png', ['empty', 1, 2, 3, 4, 'full'])],
  [series('hp-#.png', ['zero', 'one', 'two', 'three', 'four', 'five'])],
  [series('Cover#.png', ['None', 'Half', 'Full'])],
  [series('#_cover.png', ['no', 'partial', 'full'])],
  [series('moon-#.png', ['a', 'b', 'c'])],
  [['_0002_cover-0.png', '_0001_cover-1.png', '_0000_cover-2.png']],
  [['cover_0 (1).png', 'Cover-01.png', 'COVER2.PNG']],
])('orders %j', (ordered) => {
  expect(names(inValueOrder(ordered.toReversed().map((name) => ({ name }))))).toEqual(ordered);
});

describe('a drop', () => {
  const [hp, cover] = [pictures('HPBar#.png', SIX), pictures('moon#.png', THREE)];
  const { kit } = addPictures(EMPTY_KIT, [...cover, picture('Rin.png', 144, 192), ...hp]);

  test('is sorted by names, counts and sizes', () => {
    expect([kit.hp.loaded, kit.cover.loaded, kit.sheet.layout]).toEqual([hp, cover, '3x4']);
  });

  test('of one known file replaces just that one', () => {
    const redrawn = picture('moon1.png', 640, 480, { url: 'new' });
    expect(addPictures(kit, [redrawn]).kit.cover.loaded).toEqual(cover.with(1, redrawn));
  });

  test("of one file with a built-in picture's name replaces just that one", () => {
    const repainted = picture('hp-5.png');
    const { kit: mixed, problems } = addPictures(EMPTY_KIT, [repainted]);
    expect(problems).toEqual([]);
    expect(ownPictures(mixed, 'hp')).toEqual(Array(6).fill(undefined).with(5, repainted));
  });

  test('that completes a set numbered from 1 moves its earlier pictures down', () => {
    const bars = pictures('hp-#.png', [1, 2, 3, 4, 5, 6]);
    const first = addPictures(EMPTY_KIT, bars.slice(0, 3));
    expect(ownPictures(addPictures(first.kit, bars.slice(3)).kit, 'hp')).toEqual(bars);
  });

  test('of too few waits for the rest', () => {
    const hearts = pictures('heart#.png', SIX);
    const short = addPictures(kit, hearts.slice(1));
    expect(short.problems).toEqual([expect.stringMatching(/has 5: heart1.png.*Add 1 more/)]);
    expect(short.kit.hp.loaded).toEqual(hp);
    expect(addPictures(short.kit, [hearts[0]]).kit.hp.loaded).toEqual(hearts);
  });

  test.each([
    [pictures('hp#.png', [...SIX, 6]), /needs 6 images.*has 7.*hp6.png/],
    [[picture('cover1.png', 641, 480)], /cover1.png is 641x480.*must be 640x480/],
    [[picture('hero.png', 100, 101)], /hero.png is 100x101.*3x4, 12x8 or 4x4/],
    [[picture('a.png', 96, 128), picture('b.png', 96, 128)], /one character sheet.*a.png.*b.png/],
    [[picture('photo.jpg', 1920, 1080, { isOpaque: true })], /photo.jpg is 1920x1080/],
    [pictures('layer#.png', [1, 2]), /which these are: layer1.png, layer2.png/],
  ])('that is wrong is explained, and loses nothing: %#', (drop, message) => {
    expect(addPictures(kit, drop)).toEqual({ kit, problems: [expect.stringMatching(message)] });
  });
});

describe('a character sheet', () => {
  test.each([
    ['Actor1.png', 576, 384, '12x8'],
    ['Chara1.png', 288, 256, '12x8'],
    ['hero.png', 96, 128, '3x4'],
    ['$dragon.png', 576, 384, '3x4'],
    ['001-Fighter01.png', 128, 192, '4x4'],
    ['slime.png', 192, 192, '4x4'],
  ])('%s of %ix%i is %s', (name, width, height, layout) => {
    expect(guessLayout(picture(name, width, height))).toBe(layout);
  });

  test('is cut in the gaps between its figures', () => {
    const isClearAt = (x) => x % 48 < 6 || x % 48 > 42;
    expect(guessLayout(picture('tall.png', 192, 256, { isClearAt }))).toBe('4x4');
  });

  test.each([
    ['3x4', 144, 192, 0, [1, 0]],
    ['4x4', 128, 192, 0, [0, 0]],
    ['12x8', 576, 384, 6, [7, 4]],
    ['12x8', 288, 256, 1, [4, 2]],
  ])('%s of %ix%i stands character %i at %j', (layout, width, height, character, cell) => {
    const sheet = { picture: picture('a.png', width, height), layout, character };
    expect(standingFrame(sheet).frames.standing).toEqual(cell);
  });
});
