import { useMemo, useState, type ReactNode } from 'react';
import { createQueue } from '../../src/workshop/files/queue';
import type { BuiltIn } from './builtIn';
import { cellOf } from './characterSheet';
import { Chooser, dropTarget, type TakeFiles } from './Chooser';
import { DownloadMyHud } from './DownloadMyHud';
import { ExportBuiltIn } from './ExportBuiltIn';
import {
  addPictures,
  EMPTY_KIT,
  ownPictures,
  SET_NAMES,
  SETS,
  type Kit,
  type Outcome,
  type Slot,
} from './kit';
import type { SetName } from './names';
import { readPicture } from './picture';
import { FIRST_PLACEMENT } from './placement';
import { Preview } from './Preview';
import { SetBox } from './SetBox';
import { SheetBox } from './SheetBox';
import { spriteOf } from './sprite';
import styles from './Studio.module.css';

const FRESH: Outcome = { kit: EMPTY_KIT, problems: [] };

/** Where a designer tries their own art on the HUD. */
export function Studio({ builtIn }: { builtIn: BuiltIn }): ReactNode {
  const [{ kit, problems }, setOutcome] = useState(FRESH);
  const [placement, setPlacement] = useState(FIRST_PLACEMENT);
  // Drops take effect in the order they were made, however long each takes to decode.
  const [enqueue] = useState(createQueue);

  async function load(files: File[], slot?: Slot): Promise<void> {
    const read = await Promise.all(files.map(readPicture));
    const pictures = read.filter((one) => typeof one !== 'string');
    const unread = read.filter((one) => typeof one === 'string');
    setOutcome((before) => {
      const after = addPictures(before.kit, pictures, slot);
      return { kit: after.kit, problems: [...unread, ...after.problems] };
    });
  }

  const take =
    (slot?: Slot): TakeFiles =>
    (files) => {
      if (files.length > 0) void enqueue(() => load(files, slot));
    };
  const change = (changes: Partial<Kit>): void =>
    setOutcome({ kit: { ...kit, ...changes }, problems });
  const reverse = (set: SetName): void =>
    change({ [set]: { ...kit[set], loaded: kit[set].loaded.toReversed() } });
  const own = { hp: ownPictures(kit, 'hp'), cover: ownPictures(kit, 'cover') };
  const urls = (set: SetName): string[] =>
    builtIn[set].map((png, value) => (own[set][value] ?? png).url);
  const hasOwn = SET_NAMES.some((set) => own[set].some(Boolean));
  const skin = hasOwn ? { hp: urls('hp'), cover: urls('cover') } : undefined;
  const { sheet } = kit;
  const sprite = useMemo(() => (sheet ? spriteOf(sheet) : builtIn.sprite), [sheet, builtIn]);
  // Pixel art stays crisp when it grows, and needs smoothing when it shrinks, as in the plugin.
  const cell = sheet && cellOf(sheet.picture, sheet.layout);
  const isPixelated = cell !== null && Math.max(cell.width, cell.height) <= placement.size;
  const look = { sprite, placement, isPixelated };

  function startAgain(): void {
    setOutcome(FRESH);
    setPlacement(FIRST_PLACEMENT);
  }

  return (
    <div className={styles.studio} {...dropTarget(take())}>
      <div className={styles.column}>
        <header>
          <h1>Try your own art</h1>
          <button type="button" className={styles.action} onClick={startAgain}>
            Start again
          </button>
          <Chooser label="Choose files" onFiles={take()} />
        </header>
        <p>
          Drop six HP images and three cover images, each 640x480, and a character sheet anywhere on
          this page. They stay in your browser. Then place the sprite, and download your HUD below.
        </p>
        <div role="alert" className={styles.problems}>
          {problems.map((problem, index) => (
            <p key={index}>{problem}</p>
          ))}
        </div>
        <Preview skin={skin} {...look} onPlace={setPlacement} />
        <DownloadMyHud kit={kit} builtIn={builtIn} {...look} />
      </div>
      <div className={styles.column}>
        {SET_NAMES.map((set) => (
          <SetBox
            key={set}
            {...SETS[set]}
            own={own[set]}
            builtIn={builtIn[set]}
            onReverse={kit[set].loaded.length > 0 ? () => reverse(set) : undefined}
            onFiles={take(set)}
          />
        ))}
        <SheetBox
          sheet={sheet}
          onChange={(chosen) => change({ sheet: chosen })}
          onFiles={take('sheet')}
        />
        <ExportBuiltIn builtIn={builtIn} />
      </div>
    </div>
  );
}
