import { STAGE } from '../../src/hud/view/art';
import { cellOf, guessLayout, type CharacterSheet } from './characterSheet';
import { inValueOrder, setNamedIn, stemOf, type SetName } from './names';
import type { Picture } from './picture';

export const SETS = {
  hp: { title: 'HP', values: ['0 HP', '1 HP', '2 HP', '3 HP', '4 HP', '5 HP'] },
  cover: { title: 'Cover', values: ['No cover', 'Half cover', 'Full cover'] },
} as const;

export const SET_NAMES = ['hp', 'cover'] as const;

export type Slot = SetName | 'sheet';

interface PictureSet {
  /** Empty, or one picture for each value. */
  loaded: readonly Picture[];
  /** Too few for a set. One that has a built-in picture's name stands in for it meanwhile. */
  waiting: readonly Picture[];
}

/** All the art that a designer has brought. */
export interface Kit extends Record<SetName, PictureSet> {
  sheet: CharacterSheet | null;
}

export interface Outcome {
  kit: Kit;
  problems: string[];
}

const EMPTY_SET: PictureSet = { loaded: [], waiting: [] };
export const EMPTY_KIT: Kit = { hp: EMPTY_SET, cover: EMPTY_SET, sheet: null };

const namesOf = (pictures: readonly Picture[]): string =>
  pictures.map(({ name }) => name).join(', ');
const sizeOf = ({ name, width, height }: Picture): string => `${name} is ${width}x${height}`;
const isSkinSized = ({ width, height }: Picture): boolean =>
  width === STAGE.width && height === STAGE.height;
const namesake = (pictures: readonly Picture[], { name }: Picture): Picture | undefined =>
  pictures.find((other) => other.name === name);

export const builtInName = (set: SetName, value: number): string => `${set}-${value}.png`;

/** For each value of a set, the designer's picture, or nothing where the built-in one stays. */
export function ownPictures(kit: Kit, set: SetName): (Picture | undefined)[] {
  const { loaded, waiting } = kit[set];
  return SETS[set].values.map(
    (_, value) => loaded[value] ?? waiting.find(({ name }) => name === builtInName(set, value)),
  );
}

function addToSet(kit: Kit, set: SetName, brought: readonly Picture[]): Outcome {
  const { title, values } = SETS[set];
  const { loaded, waiting } = kit[set];
  const pictures = brought.filter(isSkinSized);
  const problems = brought.flatMap((picture) => {
    if (!isSkinSized(picture)) return `${sizeOf(picture)}. ${title} images must be 640x480.`;
    return picture.isOpaque ? `${picture.name} has no transparency, so it hides the game.` : [];
  });
  const end = (next: PictureSet, ...more: string[]): Outcome => ({
    kit: { ...kit, [set]: next },
    problems: [...problems, ...more],
  });

  if (pictures.length === 0) return end(kit[set]);
  if (pictures.length === values.length) {
    return end({ loaded: inValueOrder(pictures), waiting: [] });
  }
  const pool = [...waiting.filter((old) => !namesake(pictures, old)), ...pictures];
  if (pool.every((picture) => namesake(loaded, picture))) {
    return end({ loaded: loaded.map((old) => namesake(pool, old) ?? old), waiting: [] });
  }
  if (pool.length === values.length) return end({ loaded: inValueOrder(pool), waiting: [] });
  const builtInNames = values.map((_, value) => builtInName(set, value));
  if (loaded.length === 0 && pool.every(({ name }) => builtInNames.includes(name))) {
    return end({ loaded, waiting: pool });
  }

  const count = `${title} needs ${values.length} images, from ${values[0]} to ${values.at(-1)}, but has ${pool.length}: ${namesOf(inValueOrder(pool))}.`;
  return pool.length < values.length
    ? end({ loaded, waiting: pool }, `${count} Add ${values.length - pool.length} more.`)
    : end({ loaded, waiting: [] }, `${count} Bring just ${values.length}.`);
}

function addSheet(kit: Kit, pictures: readonly Picture[]): Outcome {
  const [picture] = pictures;
  if (!picture) return { kit, problems: [] };
  if (pictures.length > 1) {
    const problem = `Only one character sheet can be used, and these are not 640x480 HP or cover images: ${pictures.map(sizeOf).join(', ')}.`;
    return { kit, problems: [problem] };
  }
  const layout = guessLayout(picture);
  if (layout) return { kit: { ...kit, sheet: { picture, layout, character: 0 } }, problems: [] };
  const problem = `${sizeOf(picture)}, which does not divide into a character sheet's 3x4, 12x8 or 4x4 equal cells of 8 pixels or more.`;
  return { kit, problems: [problem] };
}

/** Tells a photograph or a screenshot from a character sheet, since it may divide into cells too. */
function isScenery(picture: Picture): boolean {
  const layout = guessLayout(picture);
  const cell = layout && cellOf(picture, layout);
  return picture.isOpaque && cell !== undefined && cell.width > cell.height;
}

function slotOf(picture: Picture, drop: readonly Picture[], kit: Kit): Slot | undefined {
  const stem = stemOf(picture.name);
  const isInSeries = ({ name }: Picture): boolean => stemOf(name) === stem;
  const setOfSize = (count: number): SetName | undefined =>
    SET_NAMES.find((set) => SETS[set].values.length === count);
  const known =
    setNamedIn(picture.name) ??
    setOfSize(drop.filter(isInSeries).length) ??
    SET_NAMES.find((set) => [...kit[set].loaded, ...kit[set].waiting].some(isInSeries));
  if (known) return known;
  if (!isSkinSized(picture)) return isScenery(picture) ? undefined : 'sheet';
  return setOfSize(drop.filter((other) => isSkinSized(other) && !setNamedIn(other.name)).length);
}

/** Adds what can be used and explains the rest. Without a `slot`, names and sizes choose one. */
export function addPictures(before: Kit, drop: readonly Picture[], slot?: Slot): Outcome {
  const slots = drop.map((picture) => slot ?? slotOf(picture, drop, before));
  const boundFor = (wanted?: Slot): Picture[] => drop.filter((_, index) => slots[index] === wanted);
  const hp = addToSet(before, 'hp', boundFor('hp'));
  const cover = addToSet(hp.kit, 'cover', boundFor('cover'));
  const sheet = addSheet(cover.kit, boundFor('sheet'));
  const problems = [...hp.problems, ...cover.problems, ...sheet.problems];

  for (const stray of boundFor().filter((picture) => !isSkinSized(picture))) {
    problems.push(`${sizeOf(stray)}: neither a 640x480 HP or cover image nor a character sheet.`);
  }
  const unsorted = boundFor().filter(isSkinSized);
  if (unsorted.length > 0) {
    problems.push(
      `HP needs 6 images and cover 3, and nothing says which these are: ${namesOf(unsorted)}. Put "hp" or "cover" in the names, or drop them on their own box.`,
    );
  }
  return { kit: sheet.kit, problems };
}
