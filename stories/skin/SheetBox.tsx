import type { ReactNode } from 'react';
import { frameStyle } from '../../src/ui/render/Sprite';
import {
  cellOf,
  LAYOUTS,
  layoutsFitting,
  standingFrame,
  type CharacterSheet,
} from './characterSheet';
import { Chooser, dropTarget, type TakeFiles } from './Chooser';
import styles from './Studio.module.css';

/** Fits the standing frame into its square parent, with the feet at the bottom middle. */
function Standing({ sheet }: { sheet: CharacterSheet }): ReactNode {
  const { width, height } = cellOf(sheet.picture, sheet.layout);
  const share = (side: number): string => `${(100 * side) / Math.max(width, height)}%`;
  const frame = frameStyle(standingFrame(sheet), 'standing');
  return (
    <span
      className={styles.standing}
      style={{ ...frame, width: share(width), height: share(height) }}
    />
  );
}

interface SheetBoxProps {
  sheet: CharacterSheet | null;
  onChange: (sheet: CharacterSheet) => void;
  onFiles: TakeFiles;
}

function SheetChoices({ sheet, onChange }: SheetBoxProps & { sheet: CharacterSheet }): ReactNode {
  const { width, height } = cellOf(sheet.picture, sheet.layout);
  return (
    <>
      <p>
        {sheet.picture.name}: {sheet.layout} cells of {width}x{height}
      </p>
      <div className={styles.row} role="group" aria-label="Layout">
        {layoutsFitting(sheet.picture).map((layout) => (
          <button
            key={layout}
            type="button"
            className={styles.action}
            aria-pressed={layout === sheet.layout}
            onClick={() => onChange({ ...sheet, layout, character: 0 })}
          >
            {layout}
          </button>
        ))}
      </div>
      <div className={styles.row}>
        {Array.from({ length: LAYOUTS[sheet.layout].characters }, (_, character) => (
          <button
            key={character}
            type="button"
            className={styles.character}
            aria-label={`Character ${character + 1}`}
            aria-pressed={character === sheet.character}
            onClick={() => onChange({ ...sheet, character })}
          >
            <Standing sheet={{ ...sheet, character }} />
          </button>
        ))}
      </div>
    </>
  );
}

export function SheetBox({ sheet, ...handlers }: SheetBoxProps): ReactNode {
  return (
    <section className={styles.box} aria-label="Character" {...dropTarget(handlers.onFiles)}>
      <header>
        <h2>Character</h2>
        <Chooser label="Choose a sheet" onFiles={handlers.onFiles} />
      </header>
      {sheet ? (
        <SheetChoices sheet={sheet} {...handlers} />
      ) : (
        <p>An RPG Maker sheet of 3x4, 12x8 or 4x4 cells.</p>
      )}
    </section>
  );
}
