import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { RIN } from '../../art/heroine';
import { OPPONENTS } from '../../art/opponents';
import type { Outcome } from '../../rules/janken';
import { Button } from '../../ui/Button';
import { Controls } from '../../ui/Controls';
import { POP, RISE } from '../../ui/entrances';
import { Fighter } from '../../ui/fighter/Fighter';
import { useMusic } from '../../ui/host';
import { SkyLanterns } from '../../ui/SkyLanterns';
import { Stage } from '../../ui/Stage';
import { useApp } from '../appContext';
import styles from './Ending.module.css';

export function Ending({ tally }: { tally: Record<Outcome, number> }): ReactNode {
  const { go } = useApp();
  const leave = (): void => go({ name: 'title' });
  useMusic('dawn');

  const deck = (
    <>
      <m.div role="status" className={styles.message} {...RISE}>
        <p>
          Every lantern is still burning, and the rivals are buying breakfast. Thank you for
          playing!
        </p>
        <p className={styles.figures}>
          Rounds: {tally.win} won, {tally.draw} drawn, {tally.loss} lost
        </p>
      </m.div>
      <Controls>
        <Button look="primary" takesFocus onPress={leave}>
          Back to title
        </Button>
      </Controls>
    </>
  );

  return (
    // The button is the keyboard's way out; this adds a tap anywhere.
    <div role="presentation" onClick={leave}>
      <Stage background="dawn" deck={deck}>
        <SkyLanterns />
        <Fighter puppet={OPPONENTS.ogre} pose="cheer" facing="left" x={440} y={404} scale={0.7} />
        <Fighter puppet={OPPONENTS.crane} pose="cheer" facing="right" x={196} y={404} scale={0.7} />
        <Fighter puppet={OPPONENTS.fox} pose="cheer" facing="right" x={104} y={424} scale={0.7} />
        <Fighter puppet={OPPONENTS.gambler} pose="cheer" facing="left" x={540} scale={0.7} />
        <Fighter puppet={RIN} pose="cheer" facing="right" x={318} scale={0.92} />
        <m.h1 className={styles.headline} {...POP}>
          The town sees the dawn
        </m.h1>
      </Stage>
    </div>
  );
}
