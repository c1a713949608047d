import { within } from '../../world/tiled/limits';
import type { Choices } from '../model/choices';
import { draftOf, type Draft } from '../model/draft';
import { listed, remark } from '../model/remark';
import { kindOf, readDocument } from './documents';
import { nameOf, withFiles, type StoredFile, type FileSet } from './fileSet';
import { MissingFiles } from './finder';
import type { Bitmap, ImageReader } from './images';
import { takeIn, type Offered } from './intake';
import { FILE_LIMITS } from './limits';
import { linkMap } from './linkMap';
import { createQueue } from './queue';

/** All that it takes to open a map again. */
export interface Project {
  path: string;
  files: FileSet;
  choices: Choices;
  /** It was shared before there was a pouch, so none is guessed. */
  isClassic?: true | undefined;
}

/** A map that is ready to play. */
export interface Opened extends Draft {
  images: readonly Bitmap[];
  project: Project;
  /** The project's files that the map is made from. */
  used: FileSet;
  /** The path of the next map that came with it. */
  nextMap: string | undefined;
}

/** Keeps a designer's files between attempts, and rejects a map that it cannot open with the reason. */
export interface MapStore {
  /** Opens the map among the files, or else the last map again with their help. */
  add: (files: readonly Offered[] | Promise<readonly Offered[]>) => Promise<Opened>;
  open: (path: string) => Promise<Opened>;
  /** Opens a project in place of all that was kept. */
  load: (project: Project) => Promise<Opened>;
  /** Opens the map on show again with other choices, which last however often it is read. */
  choose: (choices: Choices) => Promise<Opened>;
  current: () => Opened | null;
  clear: () => void;
}

const pathsOf = (files: FileSet): string[] => files.map(({ path }) => path);

/** `starterPartsNamed` gives the starter's files that can stand in for missing ones. */
export function createMapStore(
  { measure, decode }: ImageReader,
  starterPartsNamed: (names: readonly string[]) => Promise<FileSet> = () => Promise.resolve([]),
): MapStore {
  let fileSet: FileSet = [];
  let maps: string[] = [];
  let wanted: string | undefined;
  let current: Opened | null = null;
  /** The files that the map on show was made from. */
  let shown = new Set<StoredFile>();
  /** The starter's parts that stand in for files which a map came without. */
  const supplied = new WeakSet<StoredFile>();
  const chosen = new Map<string, Choices>();
  const enqueue = createQueue();

  async function read(project: Project, added: readonly StoredFile[]): Promise<Opened> {
    const { path, choices } = project;
    const file = project.files.findLast((one) => one.path === path);
    if (!file) throw new Error(`${path} is no longer kept. Choose it again`);
    const { map, files, ...linked } = await linkMap(file, project.files, measure);
    const pixels = map.picture.images.reduce((sum, { width, height }) => sum + width * height, 0);
    within(pixels, FILE_LIMITS.pixels, 'pixels in its images', path);
    const settled = project.isClassic ? { pouch: false, ...choices } : choices;
    const draft = draftOf(nameOf(path), map, settled, linked.faults);
    const byPath = new Map(files.map((one) => [one.path, one]));
    const images = await Promise.all(
      map.picture.images.map((image) => decode(byPath.get(image.source) ?? file, image)),
    );

    const isOtherMap = added.includes(file) && current?.district.title !== draft.district.title;
    const borrowed = isOtherMap ? files.filter((one) => shown.has(one) && !supplied.has(one)) : [];
    const unused = added.includes(file) ? [] : added.filter((one) => !files.includes(one));
    const notes = [
      ...remark('Not used by this map', pathsOf(unused)),
      ...draft.notes,
      ...linked.notes,
      ...remark('Taken from the map before', pathsOf(borrowed)),
      ...remark('Taken from the starter', pathsOf(files.filter((one) => supplied.has(one)))),
    ];
    const next = maps[(maps.indexOf(path) + 1) % maps.length];
    shown = new Set(files);
    chosen.set(path, choices);
    const used = project.files.filter((one) => shown.has(one));
    current = { ...draft, notes, images, project, used, nextMap: next === path ? undefined : next };
    return current;
  }

  async function open(path: string, added: readonly StoredFile[]): Promise<Opened> {
    wanted = path;
    try {
      return await read({ path, files: fileSet, choices: chosen.get(path) ?? {} }, added);
    } catch (fault) {
      // An edited starter map often comes alone, and the game has its tileset and image.
      const parts = fault instanceof MissingFiles ? await starterPartsNamed(fault.names) : [];
      if (parts.length === 0) throw fault;
      for (const part of parts) supplied.add(part);
      fileSet = withFiles(fileSet, parts).fileSet;
      return open(path, added);
    }
  }

  function load(project: Project): Promise<Opened> {
    fileSet = project.files;
    maps = pathsOf(fileSet.filter((file) => kindOf(file) === 'map'));
    chosen.clear();
    chosen.set(project.path, project.choices);
    wanted = project.path;
    return read(project, []);
  }

  async function choose(choices: Choices): Promise<Opened> {
    if (!current) throw new Error('There is no map to choose for');
    // These are the files that it opened with, so a later one that failed cannot get in the way.
    return read({ ...current.project, choices }, []);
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
    const names = listed(pathsOf(added));
    throw new Error(`There is no map in ${names}. Add the .tmx or .tmj file; the rest is kept`);
  }

  return {
    add(files) {
      // Settled first, so that a failure is not an unhandled rejection while it waits its turn.
      const settled = Promise.allSettled([files]);
      return enqueue(() => settled.then(() => files).then(add));
    },
    open: (path) => enqueue(() => open(path, [])),
    load: (project) => enqueue(() => load(project)),
    choose: (choices) => enqueue(() => choose(choices)),
    current: () => current,
    clear() {
      [fileSet, maps, wanted, current, shown] = [[], [], undefined, null, new Set()];
      chosen.clear();
    },
  };
}
