import { missingPictures, watchImageElements } from '../../ui/render/pictures';
import { reloadOnce } from '../address';
import type { App } from '../createApp';

const NO_PICTURE = 'A picture could not be downloaded. Check your connection: it will be retried.';

/**
 * A deploy may have removed a picture, so the page reloads. If that cannot help, the player is
 * told.
 */
export function reportMissingPictures({ actor, notices }: App): void {
  async function report(): Promise<void> {
    // Nobody should be caught by a guard that they cannot see.
    actor.send({ type: 'pause' });
    // With the host out of reach, a reload would put the browser's error page in the game's place.
    const page = await fetch('', { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
    if (!page?.ok || !reloadOnce()) notices.add(NO_PICTURE);
  }
  missingPictures.add(() => void report());
  watchImageElements();
}
