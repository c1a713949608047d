import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { COSTUME_PUPPETS } from '../../../art/heroine/puppets';
import { OPPONENTS } from '../../../art/opponents';
import { COSTUMES } from '../../../rules/costumes';
import { POP } from '../../../ui/entrances';
import { Fighter } from '../../../ui/fighter/Fighter';
import { useMusic } from '../../../ui/host';
import { MotionFeatures } from '../../../ui/Motion';
import { SkyLanterns } from '../../../ui/render/SkyLanterns';
import { Stage } from '../../../ui/Stage';
import type { RunFigures } from '../../scene';
import { Epilogue } from './Epilogue';
import styles from './Ending.module.css';

export const DAWN_HEADLINE = 'The town sees the dawn';

const RIN_X = 318;
// Each is [who, x, y, scale], from the back row to the front.
const DUEL_CAST = [
  ['ogre', 440, 396, 0.7],
  ['crane', 196, 396, 0.7],
  ['fox', 104, 410, 0.7],
  ['gambler', 540, 410, 0.7],
] as const;
const ADVENTURE_CAST = [
  ['ogre', 420, 392, 0.66],
  ['crane', 222, 392, 0.66],
  ['mill', 56, 396, 0.58],
  ['grudge', 586, 396, 0.58],
  ['fox', 148, 412, 0.62],
  ['gambler', 502, 412, 0.6],
] as const;

/** Where a lost night ends, by district, and who has won there. */
const LAST_STANDS = [
  { place: 'harbour', cast: [['fox', 500, 412, 0.72]] },
  { place: 'garden', cast: [['crane', 500, 412, 0.72]] },
  { place: 'tower', cast: [['ogre', 500, 412, 0.72]] },
] as const;

export function headlineOf(run: RunFigures | undefined): string {
  return run?.sawDawn === false ? 'The lanterns go out' : DAWN_HEADLINE;
}

export interface EndingStageProps {
  /** Without one, this is the duel's ending. */
  run?: RunFigures;
  deck: ReactNode;
}

export function EndingStage({ run, deck }: EndingStageProps): ReactNode {
  const lost = run?.sawDawn === false ? LAST_STANDS[run.district] : undefined;
  const cast = lost?.cast ?? (run ? ADVENTURE_CAST : DUEL_CAST);
  // A run ends in the last costume that the player earned.
  const rin = COSTUME_PUPPETS[COSTUMES[run?.district ?? 0] ?? 'courier'];
  useMusic(lost?.place ?? 'dawn');
  return (
    <MotionFeatures>
      <Stage background={lost?.place ?? 'dawn'} framed={lost !== undefined} deck={deck}>
        {!lost && <SkyLanterns />}
        {cast.map(([name, x, y, scale]) => (
          <Fighter
            key={name}
            puppet={OPPONENTS[name]}
            pose="cheer"
            facing={x < RIN_X ? 'right' : 'left'}
            x={x}
            y={y}
            scale={scale}
          />
        ))}
        <Fighter
          puppet={rin}
          pose={lost ? 'sulk' : 'cheer'}
          facing="right"
          x={RIN_X}
          y={410}
          scale={run ? 0.74 : 0.92}
        />
        {run && <Epilogue run={run} />}
        <m.h1 className={styles.headline} {...POP}>
          {headlineOf(run)}
        </m.h1>
      </Stage>
    </MotionFeatures>
  );
}
