import { use, useEffect, useEffectEvent, useState } from 'react';
import { download } from '../../browser/download';
import { HostContext } from '../../ui/host';
import { droppedFiles, type Offered } from '../files/intake';
import type { MapStore, Opened } from '../files/mapStore';
import { STARTER_NAME, starterArchive } from '../files/starter';

export interface Loader {
  isBusy: boolean;
  /** Files are being dragged over the window. */
  isHovering: boolean;
  problem: string | null;
  dismiss: () => void;
  add: (files: Offered[]) => void;
  open: (path: string) => void;
  tryStarter: () => void;
  saveStarter: () => void;
}

const LONGEST_PROBLEM = 400;

function sentence(fault: unknown): string {
  const text = fault instanceof Error ? fault.message : 'The files could not be read';
  return text.length > LONGEST_PROBLEM ? `${text.slice(0, LONGEST_PROBLEM)}...` : `${text}.`;
}

/** Takes files from a picker or a drop anywhere on the window to the store, and reports back. */
export function useLoader(store: MapStore, onOpen: (opened: Opened) => void): Loader {
  const { playCue } = use(HostContext);
  const [jobs, setJobs] = useState(0);
  const [isHovering, setHovering] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  function attempt(job: Promise<void>): void {
    setProblem(null);
    setJobs((count) => count + 1);
    void job
      .then(
        () => setProblem(null),
        (fault: unknown) => {
          setProblem(sentence(fault));
          playCue('dud');
        },
      )
      .finally(() => setJobs((count) => count - 1));
  }
  const add: (files: Parameters<MapStore['add']>[0]) => void = (files) =>
    attempt(store.add(files).then(onOpen));

  const follow = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Otherwise the browser leaves the game to show the file.
    event.preventDefault();
    setHovering(event.type === 'dragover');
    if (event.type === 'drop') add(droppedFiles(event.dataTransfer));
  });
  useEffect(() => {
    const life = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => follow(event), { signal: life.signal });
    }
    return () => life.abort();
  }, []);

  return {
    isBusy: jobs > 0,
    isHovering,
    problem,
    dismiss: () => setProblem(null),
    add,
    open: (path) => attempt(store.open(path).then(onOpen)),
    tryStarter: () => add(starterArchive().then((file) => [{ path: STARTER_NAME, file }])),
    saveStarter: () => attempt(starterArchive().then((file) => download(STARTER_NAME, file))),
  };
}
