import { useState, type ReactNode } from 'react';
import type { HudSkin } from '../../src/hud/view/Hud';
import { Portrait } from '../../src/ui/render/Portrait';
import { Chooser, dropTarget, SetBox, SheetBox, Standing, type TakeFiles } from './Boxes';
import type { BuiltIn, Png } from './builtIn';
import { Download } from './Download';
import { addPictures, EMPTY_KIT, SET_NAMES, SETS, type Kit, type Outcome, type Slot } from './kit';
import type { SetName } from './names';
import { readPicture } from './picture';
import { Preview } from './Preview';
import styles from './Studio.module.css';

const FRESH: Outcome = { kit: EMPTY_KIT, problems: [] };

/** Drops take effect in the order they were made, however long each takes to decode. */
function createQueue(): (job: () => Promise<void>) => void {
  let last = Promise.resolve();
  return (job) => {
    last = last.then(job);
  };
}

/** Where a designer tries their own art on the HUD. */
export function Studio({ builtIn }: { builtIn: BuiltIn }): ReactNode {
  const [{ kit, problems }, setOutcome] = useState(FRESH);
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
      if (files.length > 0) enqueue(() => load(files, slot));
    };
  const change = (changes: Partial<Kit>): void =>
    setOutcome({ kit: { ...kit, ...changes }, problems });
  const reverse = (set: SetName): void =>
    change({ [set]: { ...kit[set], loaded: kit[set].loaded.toReversed() } });
  const isOwn = (set: SetName): boolean => kit[set].loaded.length > 0;
  const shown = (set: SetName): readonly Png[] => (isOwn(set) ? kit[set].loaded : builtIn[set]);
  const urls = (set: SetName): readonly string[] => shown(set).map(({ url }) => url);
  const skin = { hp: urls('hp'), cover: urls('cover') } as HudSkin;

  return (
    <div className={styles.studio} {...dropTarget(take())}>
      <div className={styles.column}>
        <header>
          <h1>Try your own art</h1>
          <button type="button" className={styles.action} onClick={() => setOutcome(FRESH)}>
            Start again
          </button>
          <Chooser label="Choose files" onFiles={take()} />
        </header>
        <p>
          Drop six HP images and three cover images, each 640x480, and a character sheet anywhere on
          this page. They stay in your browser.
        </p>
        <div role="alert" className={styles.problems}>
          {problems.map((problem, index) => (
            <p key={index}>{problem}</p>
          ))}
        </div>
        <Preview
          skin={SET_NAMES.some(isOwn) ? skin : undefined}
          portrait={kit.sheet ? <Standing sheet={kit.sheet} /> : <Portrait costume="courier" />}
        />
      </div>
      <div className={styles.column}>
        {SET_NAMES.map((set) => (
          <SetBox
            key={set}
            {...SETS[set]}
            pictures={shown(set)}
            onReverse={isOwn(set) ? () => reverse(set) : undefined}
            onFiles={take(set)}
          />
        ))}
        <SheetBox
          sheet={kit.sheet}
          onChange={(sheet) => change({ sheet })}
          onFiles={take('sheet')}
        />
        <Download builtIn={builtIn} />
      </div>
    </div>
  );
}
