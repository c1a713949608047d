import type { ReactNode } from 'react';
import type { Png } from './builtIn';
import { Chooser, dropTarget, type TakeFiles } from './Chooser';
import styles from './Studio.module.css';

interface SetBoxProps {
  title: string;
  values: readonly string[];
  pictures: readonly Png[];
  /** Absent while the pictures are the built-in ones. */
  onReverse: (() => void) | undefined;
  onFiles: TakeFiles;
}

/** Shows which file stands for which value. */
export function SetBox({ title, values, pictures, onReverse, onFiles }: SetBoxProps): ReactNode {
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
        {pictures.map(({ name, url }, value) => (
          <li key={values[value]}>
            <img src={url} alt="" />
            <strong>{values[value]}</strong> {onReverse ? name : 'built in'}
          </li>
        ))}
      </ul>
    </section>
  );
}
