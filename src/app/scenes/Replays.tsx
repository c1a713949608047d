import type { ReactNode } from 'react';
import { useReplayTools } from '../replays/useReplayTools';
import { TownStage } from './TownStage';

export function Replays(): ReactNode {
  const tools = useReplayTools();
  return <TownStage>{tools && <tools.OpenReplay />}</TownStage>;
}
