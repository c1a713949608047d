import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { SavedRun } from '../../adventure/save';
import { createSession } from '../../engine/session';
import { readAddress } from '../address';
import { useApp } from '../appContext';
import { openCode } from './launch';
import { Target, type TargetProps } from './Target';

/** Says at a run's ending whether it beat the replay that its address names, if it names one. */
export function RunTarget({ run: resume }: { run: SavedRun }): ReactNode {
  const { settings } = useApp();
  const [challenge, setChallenge] = useState<TargetProps>();

  useEffect(() => {
    const { scene } = readAddress();
    if (scene.name !== 'adventure' || scene.code === undefined) return;
    // The run began from this code, so it has opened before.
    void openCode(scene.code, settings.get()).then((opened) =>
      setChallenge({ opened, session: createSession(opened.game, { ...opened.input, resume }) }),
    );
  }, [resume, settings]);

  // The tag is placed on the whole screen, and not among the ending's buttons.
  const screen = document.querySelector('main');
  return challenge && screen && createPortal(<Target {...challenge} />, screen);
}
