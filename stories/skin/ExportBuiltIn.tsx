import { zipSync } from 'fflate';
import { useMemo, type ReactNode } from 'react';
import { uint8ArrayToBase64 } from 'uint8array-extras';
import { bytesOf, type BuiltIn } from './builtIn';
import styles from './Studio.module.css';

export function ExportBuiltIn({ builtIn }: { builtIn: BuiltIn }): ReactNode {
  const pngs = useMemo(() => [...builtIn.hp, ...builtIn.cover], [builtIn]);
  const archive = useMemo(() => {
    const zip = zipSync(Object.fromEntries(pngs.map((png) => [png.name, bytesOf(png)])));
    return uint8ArrayToBase64(zip);
  }, [pngs]);

  return (
    <section className={styles.box}>
      <header>
        <h2>The built-in HUD</h2>
        <a
          className={styles.action}
          href={`data:application/zip;base64,${archive}`}
          download="hexhand-hud.zip"
        >
          Export all nine
        </a>
      </header>
      <p>
        Transparent 640x480 PNGs to paint over. Keep a file's name, and it replaces just that
        picture.
      </p>
      <ul className={styles.row}>
        {pngs.map(({ name, url }) => (
          <li key={name}>
            <a href={url} download={name}>
              {name}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
