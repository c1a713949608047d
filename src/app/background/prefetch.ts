import { BACKGROUNDS } from '../../art/backgrounds';
import { OPPONENTS } from '../../art/opponents';
import { MODES, type ModeEntry } from '../modes';
import { loadReplayTools } from '../replays/useReplayTools';
import { loadPages } from '../shell/loadPages';

/** Fetches the other scenes' script and art ahead, so that no curtain opens on a bare stage. */
export function prefetchScenes(): void {
  // A mode that fails here is reported if the player asks for it.
  for (const mode of Object.values<ModeEntry>(MODES)) {
    if (!mode.isRare) mode.load().catch(() => {});
  }
  import('../game/play').catch(() => {});
  loadPages().catch(() => {});
  loadReplayTools().catch(() => {});
  const sheets = Object.values(OPPONENTS).map(({ sheet }) => sheet.url);
  // As images they would each be parsed into a document, and cost a frame when collected.
  for (const url of [...Object.values(BACKGROUNDS), ...sheets]) {
    fetch(url)
      .then((reply) => reply.blob())
      .catch(() => {});
  }
}
