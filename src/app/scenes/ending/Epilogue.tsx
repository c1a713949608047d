import { use, useEffect, type ReactNode } from 'react';
import { BELL } from '../../../art/props/bell';
import { HostContext } from '../../../ui/host';
import type { RunFigures } from '../../scene';
import styles from './Epilogue.module.css';

function epilogueOf({ sawDawn, night }: RunFigures): string {
  const story = sawDawn
    ? 'Rin rings in the sun, and the spirits flee.'
    : 'The spirits have the lanterns, for now.';
  return night === 'tonight' ? `${story} Come back tomorrow!` : story;
}

/** The story's last line. At the dawn the bell rings, and the night lifts from the picture. */
export function Epilogue({ run }: { run: RunFigures }): ReactNode {
  const { playCue } = use(HostContext);
  const { sawDawn } = run;

  useEffect(() => {
    if (sawDawn) playCue('bell');
  }, [sawDawn, playCue]);

  return (
    <>
      {sawDawn && <div className={styles.night} />}
      <p className={styles.line}>
        {sawDawn && <img src={BELL} alt="" className={styles.bell} />}
        {epilogueOf(run)}
      </p>
    </>
  );
}
