import { useState, type ReactNode } from 'react';
import { download } from '../../src/browser/download';
import { loadBuiltFiles } from './builtFiles';
import { bytesOf, type BuiltIn } from './builtIn';
import { ownPictures, SET_NAMES, SETS, type Kit } from './kit';
import { zipMyHud, type MyHud } from './myHud';
import type { SetName } from './names';
import { pngUrlOf } from './picture';
import styles from './Studio.module.css';

const ZIP_NAME = 'my-hud.zip';

interface DownloadMyHudProps extends Pick<MyHud, 'placement' | 'isPixelated'> {
  kit: Kit;
  builtIn: BuiltIn;
  sprite: string;
}

/** Says which parts of the download are not the designer's own. */
function builtInParts(kit: Kit): string {
  const sets = SET_NAMES.filter((set) => kit[set].loaded.length === 0).map((set) => {
    const { title, values } = SETS[set];
    const replaced = ownPictures(kit, set).filter(Boolean).length;
    if (replaced > 0) return `${title} (${values.length - replaced} of its ${values.length})`;
    const brought = kit[set].waiting.length;
    return brought > 0 ? `${title} (you have brought ${brought} of its ${values.length})` : title;
  });
  const parts = [...sets, ...(kit.sheet ? [] : ['Character'])];
  return parts.length > 0 ? `Still built in: ${parts.join(', ')}.` : 'All the art is your own.';
}

export function DownloadMyHud({ kit, builtIn, sprite, ...look }: DownloadMyHudProps): ReactNode {
  const [outcome, setOutcome] = useState<{ saved?: string; problem?: string }>({});

  function pngsOf(set: SetName): Uint8Array[] {
    const own = ownPictures(kit, set).map((picture) => picture && { url: pngUrlOf(picture) });
    return builtIn[set].map((png, value) => bytesOf(own[value] ?? png));
  }

  async function save(): Promise<void> {
    setOutcome({});
    try {
      const hud = { hp: pngsOf('hp'), cover: pngsOf('cover'), sprite: bytesOf({ url: sprite }) };
      const zip = zipMyHud({ ...hud, ...look }, await loadBuiltFiles());
      download(ZIP_NAME, new Blob([zip], { type: 'application/zip' }));
      setOutcome({ saved: `Saved ${ZIP_NAME}. Unpack it, and open index.html.` });
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      setOutcome({ problem: `Nothing was saved. ${cause}.` });
    }
  }

  return (
    <section className={styles.box}>
      <header>
        <h2>Take it home</h2>
        <button type="button" className={`${styles.action} ${styles.primary}`} onClick={save}>
          Download my HUD
        </button>
      </header>
      <p>
        A zip with the nine pictures, a plugin for RPG Maker MV and MZ, a module for web games, and
        a page that shows it working. {builtInParts(kit)} <span role="status">{outcome.saved}</span>
      </p>
      {outcome.problem && (
        <p role="alert" className={styles.problems}>
          {outcome.problem}
        </p>
      )}
    </section>
  );
}
