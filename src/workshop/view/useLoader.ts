import { use, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { download } from '../../browser/download';
import { HostContext } from '../../ui/host';
import { useStore } from '../../ui/useStore';
import type { Workspace } from '../files/workspace';
import { droppedFolder, pickFolder, type Folder } from '../files/folder';
import { droppedFiles, type Offered } from '../files/intake';
import { packMap, type PackedMap } from '../files/sharedMap';
import { STARTER_NAME, starterArchive } from '../files/starter';
import { PermissionNeeded } from '../files/watchFolder';
import type { Choices } from '../model/choices';
import { quotable } from './quotable';

export interface Loader {
  /** The link's map, or the one that was open before, is still being read. */
  isStarting: boolean;
  isBusy: boolean;
  /** Files are being dragged over the window. */
  isHovering: boolean;
  problem: string | null;
  dismiss: () => void;
  add: (files: Offered[]) => void;
  open: (path: string) => void;
  choose: (choices: Choices) => void;
  tryStarter: () => void;
  saveStarter: () => void;
  close: () => void;
  watched: { name: string; needsPermission: boolean } | null;
  /** Asks for a folder, or for permission to go on with the one that is watched. */
  watch: () => void;
  stopWatching: () => void;
  /** Packs the map on show, and gives it to `onPacked`. */
  share: () => void;
}

function sentence(fault: unknown): string {
  const text = quotable(fault instanceof Error ? fault.message : 'The files could not be read');
  return text.endsWith('.') ? text : `${text}.`;
}

/** Takes the designer's requests, and drops anywhere on the window, to the workspace, and reports back. */
export function useLoader(workspace: Workspace, onPacked: (packed: PackedMap) => void): Loader {
  const { playCue } = use(HostContext);
  const { opened, folder, folderFault } = useStore(workspace);
  const [isStarting, setStarting] = useState(true);
  const [jobs, setJobs] = useState(0);
  const [isHovering, setHovering] = useState(false);
  // It holds the map that was on show, so that a save in a watched folder clears it.
  const [refusal, setRefusal] = useState<{ fault: unknown; over: unknown } | null>(null);
  const [dismissedFault, setDismissedFault] = useState<unknown>(null);
  const refused = refusal?.over === opened ? refusal.fault : null;
  const fault = refused ?? (folderFault === dismissedFault ? null : folderFault);
  const needsPermission = folderFault instanceof PermissionNeeded;
  const reassurance = opened && !refused && !needsPermission ? ' The last good map plays on.' : '';

  useEffect(() => {
    if (fault) playCue('dud');
  }, [fault, playCue]);

  function refuse(cause: unknown): void {
    setRefusal({ fault: cause, over: workspace.get().opened });
  }

  function attempt(job: Promise<void>): void {
    setRefusal(null);
    setJobs((count) => count + 1);
    void job.then(() => setRefusal(null), refuse).finally(() => setJobs((count) => count - 1));
  }

  async function chooseFolder(): Promise<Folder | undefined> {
    if (!folder || !needsPermission) return pickFolder();
    if ((await folder.requestPermission()) === 'granted') return folder;
    await workspace.stopWatching();
    throw new Error(`Permission was not given, so ${folder.name} is no longer watched`);
  }

  const enter = useEffectEvent((signal: AbortSignal) => {
    void workspace
      .enter(signal)
      .catch(refuse)
      .finally(() => signal.aborted || setStarting(false));
  });
  const follow = useEffectEvent((event: DragEvent) => {
    const transfer = event.dataTransfer;
    if (!transfer?.types.includes('Files')) return;
    // Otherwise the browser leaves the game to show the file.
    event.preventDefault();
    setHovering(event.type === 'dragover');
    if (event.type !== 'drop') return;
    const dropped = Promise.all([droppedFiles(transfer), droppedFolder(transfer)]);
    attempt(dropped.then(([files, handle]) => workspace.add(files, handle)));
  });
  useLayoutEffect(() => {
    const life = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => follow(event), { signal: life.signal });
    }
    enter(life.signal);
    return () => life.abort();
  }, []);

  return {
    isStarting,
    isBusy: isStarting || jobs > 0,
    isHovering,
    problem: fault ? sentence(fault) + reassurance : null,
    dismiss() {
      setRefusal(null);
      setDismissedFault(folderFault);
    },
    add: (files) => attempt(workspace.add(files)),
    open: (path) => attempt(workspace.open(path)),
    choose: (choices) => attempt(workspace.choose(choices)),
    tryStarter: () =>
      attempt(starterArchive().then((file) => workspace.add([{ path: STARTER_NAME, file }]))),
    saveStarter: () => attempt(starterArchive().then((file) => download(STARTER_NAME, file))),
    close: () => attempt(workspace.close()),
    watched: folder && { name: quotable(folder.name), needsPermission },
    watch: () => void chooseFolder().then((one) => one && attempt(workspace.watch(one)), refuse),
    stopWatching: () => attempt(workspace.stopWatching()),
    share() {
      if (opened) attempt(packMap({ ...opened.project, files: opened.used }).then(onPacked));
    },
  };
}
