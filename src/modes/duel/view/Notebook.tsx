import { m } from 'framer-motion';
import type { CSSProperties, ReactNode } from 'react';
import { HANDS } from '../../../art/heroine';
import type { RivalName } from '../../../art/opponents';
import { TELL_ART } from '../../../art/opponents/tells';
import { PERK_ICONS } from '../../../art/props/perks';
import { PUPPET_CELL } from '../../../art/puppet';
import { SHAPES, type Shape } from '../../../rules/janken';
import { RISE } from '../../../ui/entrances';
import { frameStyle, Sprite } from '../../../ui/render/Sprite';
import type { Level } from '../model/level';
import { notebookEntry } from '../model/notebook';
import { answerTo, type Clues } from '../model/tells';
import styles from './Notebook.module.css';

export interface NotebookProps {
  level: Level;
  clues: Clues;
  /** When it is not the usual one for this many clues. */
  truth?: number;
}

const CLUE_COUNTS: Record<Clues, string> = ['No clues', '1 clue of 2', 'Both clues'];

function closeUpStyle(rival: RivalName, sign: Shape): CSSProperties {
  const { sheet, closeUp } = TELL_ART[rival];
  const percent = (length: number): string => `${(100 * length) / closeUp.size}%`;
  return {
    ...frameStyle(sheet, sign),
    left: percent(-closeUp.x),
    top: percent(-closeUp.y),
    width: percent(PUPPET_CELL.size),
  };
}

function Sketches({ rival, answered }: { rival: RivalName; answered: boolean }): ReactNode {
  return (
    <ul className={styles.sketches}>
      {SHAPES.map((sign) => (
        <li key={sign}>
          <span className={styles.closeUp}>
            <span style={closeUpStyle(rival, sign)} />
          </span>
          {answered ? (
            <>
              <span className={styles.arrow} />
              <Sprite sheet={HANDS} frame={answerTo(rival, sign)} className={styles.hand} />
              <span className="visually-hidden">
                If it looks like {sign}, throw {answerTo(rival, sign)}.
              </span>
            </>
          ) : (
            sign
          )}
        </li>
      ))}
    </ul>
  );
}

/** The page about one rival's tell. Each clue fills in more of it. */
export function Notebook({ level, clues, truth }: NotebookProps): ReactNode {
  const { title, lines, odds } = notebookEntry(level, clues, truth);
  const [note, answer] = lines;
  return (
    <m.section className={styles.page} aria-label="Notebook" {...RISE}>
      <div className={styles.heading}>
        <Sprite sheet={PERK_ICONS} frame="notebook" className={styles.icon} />
        <h2>{title}</h2>
        <span>{CLUE_COUNTS[clues]}</span>
      </div>
      <p>
        {note} {answer && <strong className={styles.answer}>{answer}</strong>}
      </p>
      {clues > 0 && <Sketches rival={level.opponent} answered={clues === 2} />}
      <p className={styles.odds}>{odds}</p>
    </m.section>
  );
}
