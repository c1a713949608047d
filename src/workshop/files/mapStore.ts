import { within } from '../../world/tiled/limits';
import { draftOf, type Draft } from '../model/draft';
import { kindOf, readDocument } from './documents';
import { nameOf, withFiles, type StoredFile, type FileSet } from './fileSet';
import { listed } from './finder';
import type { Bitmap, ImageReader } from './images';
import { takeIn, type Offered } from './intake';
import { FILE_LIMITS } from './limits';
import { linkMap } from './linkMap';

/** A map that is ready to play. */
export interface Opened extends Draft {
  images: readonly Bitmap[];
  /** The path of the next map that came with it. */
  nextMap: string | undefined;
}

/** Keeps a designer's files between attempts, and rejects a map that it cannot open with the reason. */
export interface MapStore {
  /** Opens the map among the files, or else the last map again with their help. */
  add: (files: readonly Offered[] | Promise<readonly Offered[]>) => Promise<Opened>;
  open: (path: string) => Promise<Opened>;
  current: () => Opened | null;
  clear: () => void;
}

export function createMapStore({ measure, decode }: ImageReader): MapStore {
  let fileSet: FileSet = [];
  let maps: string[] = [];
  let wanted: string | undefined;
  let current: Opened | null = null;
  /** The files that the map on show was made from. */
  let shown = new Set<StoredFile>();
  let queue: Promise<unknown> = Promise.resolve();

  /** Requests finish in the order given, however long each takes. */
  function inTurn(work: () => Promise<Opened>): Promise<Opened> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  async function open(path: string, added: readonly StoredFile[]): Promise<Opened> {
    wanted = path;
    const file = fileSet.findLast((one) => one.path === path);
    if (!file) throw new Error(`${path} is no longer kept. Choose it again`);
    const { map, files } = await linkMap(file, fileSet, measure);
    const pixels = map.picture.images.reduce((sum, { width, height }) => sum + width * height, 0);
    within(pixels, FILE_LIMITS.pixels, 'pixels in its images', path);
    const draft = draftOf(nameOf(path), map);
    const byPath = new Map(files.map((one) => [one.path, one]));
    const images = await Promise.all(
      map.picture.images.map((image) => decode(byPath.get(image.source) ?? file, image)),
    );

    const remark = (about: string, some: readonly StoredFile[]): string[] =>
      some.length > 0 ? [`${about}: ${listed(some.map((one) => one.path))}.`] : [];
    const isOtherMap = added.includes(file) && current?.district.title !== draft.district.title;
    const borrowed = isOtherMap ? files.filter((one) => shown.has(one)) : [];
    const unused = added.includes(file) ? [] : added.filter((one) => !files.includes(one));
    const notes = [
      ...remark('Not used by this map', unused),
      ...draft.notes,
      ...remark('Taken from the map before', borrowed),
    ];
    const next = maps[(maps.indexOf(path) + 1) % maps.length];
    shown = new Set(files);
    current = { ...draft, notes, images, nextMap: next === path ? undefined : next };
    return current;
  }

  async function add(offered: readonly Offered[]): Promise<Opened> {
    const { fileSet: fuller, added } = withFiles(fileSet, await takeIn(offered));
    fileSet = fuller;
    const kinds = added.map(kindOf);
    const given = added.filter((_, index) => kinds[index] === 'map').map(({ path }) => path);
    if (given.length > 0) {
      if (given.some((path) => !maps.includes(path))) maps = given;
      return open(given.find((path) => path === wanted) ?? given[0] ?? '', added);
    }
    // An unknown file may be a badly damaged map, and reading it as one names the damage.
    const stranger = added[kinds.indexOf('unknown')];
    if (stranger) readDocument(stranger, 'map');
    if (wanted) return open(wanted, added);
    const names = listed(added.map(({ path }) => path));
    throw new Error(`There is no map in ${names}. Add the .tmx or .tmj file; the rest is kept`);
  }

  return {
    add(files) {
      // Settled first, so that a failure is not an unhandled rejection while it waits its turn.
      const settled = Promise.allSettled([files]);
      return inTurn(() => settled.then(() => files).then(add));
    },
    open: (path) => inTurn(() => open(path, [])),
    current: () => current,
    clear() {
      [fileSet, maps, wanted, current, shown] = [[], [], undefined, null, new Set()];
    },
  };
}
