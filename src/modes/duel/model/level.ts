import type { BackgroundName } from '../../../art/backgrounds';
import type { OpponentName } from '../../../art/opponents';

export interface Level {
  place: string;
  background: BackgroundName;
  opponent: OpponentName;
  lines: { greeting: string; beaten: string; gloating: string };
}
