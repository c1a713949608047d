import type { ReactNode } from 'react';
import type { Png } from './builtIn';
import { Chooser, dropTarget, type TakeFiles } from './Chooser';
import styles from './Studio.module.css';

interface SetBoxProps {
  title: string;
  values: readonly string[];
  /** The designer's picture for each value, if there is one. */
  own: readonly (Png | undefined)[];
  builtIn: readonly Png[];
  /** Absent until the designer has brought the whole set. */
  onReverse: (() => void) | undefined;
  onFiles: TakeFiles;
}

/** Shows which file stands for which value. */
export function SetBox({
  title,
  values,
  own,
  builtIn,
  onReverse,
  onFiles,
}: SetBoxProps): ReactNode {
  return (
    <section className={styles.box} aria-label={title} {...dropTarget(onFiles)}>
      <header>
        <h2>{title}</h2>
        {onReverse && (
          <button type="button" className={styles.action} onClick={onReverse}>
            Reverse order
          </button>
        )}
        <Chooser label={`Choose ${values.length} images`} onFiles={onFiles} />
      </header>
      <ul className={styles.matches}>
        {builtIn.map((png, value) => (
          <li key={values[value]}>
            <img src={(own[value] ?? png).url} alt="" />
            <strong>{values[value]}</strong> {own[value]?.name ?? 'built in'}
          </li>
        ))}
      </ul>
    </section>
  );
}
