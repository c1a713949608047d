import { areUint8ArraysEqual } from 'uint8array-extras';
import { createStore, type Store } from '../../engine/store';
import type { Choices } from '../model/choices';
import { kindOf } from './documents';
import { bytesOf } from './fileSet';
import type { Folder } from './folder';
import { createFolderReader, type FolderReader, type Watched } from './folderReader';
import { takeIn, type Offered } from './intake';
import type { MapStore, Opened, Project } from './mapStore';
import { readSharedLink, sharedAmong } from './sharedMap';
import type { WorkshopStorage } from './storage';
import { createQueue } from './queue';
import { watchFolder } from './watchFolder';

export interface WorkspaceState {
  opened: Opened | null;
  /** True if this is an edit of the map that was on show before. */
  isEdit: boolean;
  /** Set for a friend's map, which is shown in place of the designer's own. */
  shared: { coversOwn: boolean } | null;
  folder: Folder | null;
  /** Why the watched folder's map is not the one on show. */
  folderFault: unknown;
  /** The browser would not store it, so a reload will close it. */
  isUnkept: boolean;
}

/** Decides which map is on show: the designer's own, from files or a folder, or a friend's. */
export interface Workspace extends Store<WorkspaceState> {
  /** Opens the link's map, or what was open before. Folders are watched until `signal` aborts. */
  enter: (signal: AbortSignal) => Promise<void>;
  /** `folder` is the one that the files were dropped in. */
  add: (files: readonly Offered[], folder?: Folder) => Promise<void>;
  open: (path: string) => Promise<void>;
  choose: (choices: Choices) => Promise<void>;
  watch: (folder: Folder) => Promise<void>;
  stopWatching: () => Promise<void>;
  close: () => Promise<void>;
}

/** The shared map that the address names. */
export interface Link {
  code: string;
  /** Goes to the workshop's plain address. */
  leave: () => void;
}

export interface WorkspaceParts {
  ownStore: MapStore;
  /** A separate store, so that a friend's files never mix with the designer's. */
  sharedStore: MapStore;
  storage: WorkshopStorage;
  link?: Link | undefined;
}

function looksSame(before: Opened | null, after: Opened): boolean {
  return (
    before?.used.length === after.used.length &&
    before.nextMap === after.nextMap &&
    before.used.every((file) =>
      after.used.some(
        (one) =>
          one === file ||
          (one.path === file.path && areUint8ArraysEqual(bytesOf(one), bytesOf(file))),
      ),
    )
  );
}

export function createWorkspace({
  ownStore,
  sharedStore,
  storage,
  link,
}: WorkspaceParts): Workspace {
  const state = createStore<WorkspaceState>({
    opened: link ? null : ownStore.current(),
    isEdit: false,
    shared: null,
    folder: null,
    folderFault: null,
    isUnkept: storage.hasRefused(),
  });
  const update = (changes: Partial<WorkspaceState>): void =>
    state.set({ ...state.get(), ...changes });
  let life = AbortSignal.abort();
  let watching: { reader: FolderReader; stop: AbortController } | undefined;
  const enqueue = createQueue();

  /** A map is stored before it shows, so that even the quickest reload finds it. */
  function noteKeeping(writing: Promise<void>): Promise<void> {
    return writing.then(
      () => update({ isUnkept: false }),
      () => update({ isUnkept: true }),
    );
  }

  function keepOwn({ project, used }: Opened): Promise<void> {
    const watched = watching?.reader.watched();
    // The rest of a watched folder is read again after a reload.
    const files = watched ? used : project.files;
    return noteKeeping(storage.write('own', { project: { ...project, files }, watched }));
  }

  function forget(name: 'own' | 'shared'): Promise<void> {
    // A browser that refuses this has kept nothing.
    return storage.write(name, undefined).catch(() => {});
  }

  function leaveLink(): void {
    // A map that opens after the player has left must not bring them back.
    if (!life.aborted) link?.leave();
  }

  async function showOwn(opened: Opened, isEdit = false): Promise<void> {
    await keepOwn(opened);
    if (state.get().shared) await forget('shared');
    update({ opened, isEdit, shared: null, folderFault: null });
    leaveLink();
  }

  async function showShared(opened: Opened, from?: string, isEdit = false): Promise<void> {
    endWatch();
    await noteKeeping(storage.write('shared', { project: opened.project, link: from }));
    const coversOwn = (await storage.read('own')) !== undefined;
    // A link opens its map again after a reload, whether or not the browser stored it.
    const isUnkept = from === undefined && state.get().isUnkept;
    update({ opened, isEdit, isUnkept, shared: { coversOwn } });
    if (from === undefined) leaveLink();
  }

  async function showSave(opened: Opened): Promise<void> {
    const { opened: before, shared } = state.get();
    if (shared || !looksSame(before, opened)) {
      await showOwn(opened, !shared && before?.project.path === opened.project.path);
      return;
    }
    // A save that changes nothing in this map does not interrupt it.
    await keepOwn(opened);
    update({ folderFault: null });
  }

  function endWatch(): void {
    watching?.stop.abort();
    watching = undefined;
    update({ folder: null, folderFault: null });
  }

  /** Resolves after the first scan of the folder, which is queued like any other job. */
  function startWatch(watched: Watched): Promise<void> {
    endWatch();
    const [reader, stop] = [createFolderReader(ownStore, watched), new AbortController()];
    if (life.aborted) return Promise.resolve();
    watching = { reader, stop };
    update({ folder: watched.folder });
    return watchFolder(
      watched.folder,
      {
        onChange: (snapshots) =>
          enqueue(async () => {
            if (!stop.signal.aborted) await showSave(await reader.read(snapshots));
          }),
        onFault: (folderFault) => update({ folderFault }),
      },
      stop.signal,
    );
  }

  /** Puts the kept files back in the designer's store, which after a reload is empty. */
  async function restoreOwn(): Promise<void> {
    const kept = await storage.read('own');
    if (kept && !ownStore.current()) await ownStore.load(kept.project);
  }

  async function returnToOwn(): Promise<void> {
    update({ opened: ownStore.current(), isEdit: false, shared: null });
    await restoreOwn();
    update({ opened: ownStore.current() });
    const watched = (await storage.read('own'))?.watched;
    if (watched) void startWatch(watched);
  }

  async function enter(): Promise<void> {
    if (life.aborted) return;
    const kept = await storage.read('shared');
    let project: Project | undefined;
    if (kept && kept.link === link?.code) project = kept.project;
    else if (link) project = await readSharedLink(link.code);
    await (project ? showShared(await sharedStore.load(project), link?.code) : returnToOwn());
  }

  async function add(offered: readonly Offered[], folder?: Folder): Promise<void> {
    const files = await takeIn(offered);
    const project = await sharedAmong(files);
    if (project) return showShared(await sharedStore.load(project));
    // A kept map that no longer opens must not stand in the way of the files that mend it.
    await restoreOwn().catch(() => {});
    const hasMap = files.some((file) => kindOf(file) === 'map');
    if (watching && !hasMap) return showOwn(await watching.reader.add(files));
    if (folder && hasMap) return void startWatch({ folder, outside: [] });
    endWatch();
    return showOwn(await ownStore.add(files));
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    enter(signal) {
      life = signal;
      signal.addEventListener('abort', endWatch);
      return enqueue(enter);
    },
    add: (files, folder) => enqueue(() => add(files, folder)),
    open: (path) => enqueue(async () => showOwn(await ownStore.open(path))),
    choose: (choices) =>
      enqueue(async () => {
        if (state.get().shared)
          await showShared(await sharedStore.choose(choices), link?.code, true);
        else await showOwn(await ownStore.choose(choices), true);
      }),
    async watch(folder) {
      await enqueue(restoreOwn).catch(() => {});
      const before = watching?.reader.watched();
      await startWatch(before?.folder === folder ? before : { folder, outside: [] });
    },
    stopWatching: () =>
      enqueue(async () => {
        endWatch();
        const opened = ownStore.current();
        if (opened) await keepOwn(opened);
      }),
    close: () =>
      enqueue(async () => {
        if (state.get().shared) {
          await forget('shared');
          return link ? link.leave() : returnToOwn();
        }
        endWatch();
        ownStore.clear();
        await forget('own');
        return update({ opened: null, isUnkept: false });
      }),
  };
}
