import { useEffect, useState } from 'react';
import { useApp } from '../appContext';
import type * as tools from '.';

type Tools = typeof tools;

let loaded: Tools | undefined;

export async function loadReplayTools(): Promise<Tools> {
  return (loaded = await import('.'));
}

/** The replay chunk, once it has arrived. */
export function useReplayTools(): Tools | undefined {
  const { notices } = useApp();
  const [arrived, setArrived] = useState(loaded);
  useEffect(() => {
    loadReplayTools().then(setArrived, () =>
      notices.add('Replays could not be downloaded. Check your connection and reload.'),
    );
  }, [notices]);
  return arrived;
}
