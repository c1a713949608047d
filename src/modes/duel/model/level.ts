import type { BackgroundName } from '../../../art/backgrounds';
import type { RivalName } from '../../../art/opponents';

export interface Level {
  place: string;
  background: BackgroundName;
  opponent: RivalName;
  lines: { greeting: string; beaten: string; gloating: string };
}
