import { useEffect, useState, type ReactNode } from 'react';
import { createActor } from 'xstate';
import { BACKGROUNDS } from '../../src/art/backgrounds';
import { driveClock } from '../../src/browser/frames';
import { createClock } from '../../src/engine/clock';
import { hudMachine } from '../../src/hud/model/hudMachine';
import { Hud, type HudProps } from '../../src/hud/view/Hud';
import { FULL_HEALTH, heal, hurt, type Health } from '../../src/rules/health';
import { Button } from '../../src/ui/Button';
import { SETS } from './kit';
import styles from './Studio.module.css';

/** The real HUD on a stage, with a button for all that the game can tell it. */
export function Preview(art: Omit<HudProps, 'actor'>): ReactNode {
  const [clock] = useState(createClock);
  const [actor] = useState(() =>
    createActor(hudMachine, { clock, input: { ...FULL_HEALTH, cover: 0 } }).start(),
  );
  const [health, setHealth] = useState<Health>(FULL_HEALTH);
  const [cover, setCover] = useState(0);

  useEffect(() => driveClock(clock, () => actor.stop()), [clock, actor]);
  useEffect(() => actor.send({ type: 'read', ...health, cover }), [actor, health, cover]);

  return (
    <>
      <div className={styles.frame}>
        <div className={styles.stage} style={{ backgroundImage: `url("${BACKGROUNDS.harbour}")` }}>
          <Hud actor={actor} {...art} />
        </div>
      </div>
      <div className={styles.row}>
        <Button onPress={() => setHealth(hurt)}>Hit</Button>
        <Button onPress={() => setHealth((now) => heal({ ...now, dead: false }))}>Heal</Button>
        <Button onPress={() => actor.send({ type: 'hide' })}>Hide</Button>
        <Button onPress={() => actor.send({ type: 'show' })}>Show</Button>
        {SETS.cover.values.map((name, value) => (
          <Button key={name} look="tile" pressed={cover === value} onPress={() => setCover(value)}>
            {name}
          </Button>
        ))}
      </div>
    </>
  );
}
