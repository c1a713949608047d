import type { ReactNode } from 'react';
import { useReplayTools } from '../replay/useReplayTools';
import { TownStage } from './TownStage';

export function Replays(): ReactNode {
  const tools = useReplayTools();
  return <TownStage>{tools && <tools.ReplayShelf />}</TownStage>;
}
