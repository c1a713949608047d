import type { ReactNode } from 'react';
import { COSTUME_PUPPETS } from '../../art/heroine/puppets';
import { OPPONENTS, type OpponentName } from '../../art/opponents';
import type { Puppet } from '../../art/puppet';
import type { Costume } from '../../rules/costumes';
import type { Outcome, Throws } from '../../rules/janken';
import { Burst } from '../signs/Burst';
import { STAGE } from '../units';
import styles from './FaceOff.module.css';
import { Fighter, type FighterProps } from './Fighter';
import { MOODS_AFTER, type Pose } from './poses';
import { Side } from './Side';

export interface FaceOffProps {
  opponent: OpponentName;
  /** What both are doing, or the two hands they have thrown. */
  stance: keyof typeof STANCES | Throws;
  /** The outcome shows on the fighters' faces. */
  outcome?: Outcome | undefined;
  costume?: Costume;
  opponentStandIns?: FighterProps['standIns'];
}

const STANCES = {
  idle: { player: 'idle', opponent: 'idle' },
  shake: { player: 'shake', opponent: 'shake' },
  won: { player: 'cheer', opponent: 'sulk' },
  lost: { player: 'sulk', opponent: 'cheer' },
} satisfies Record<string, Record<keyof Throws, Pose>>;

const PLAYER_X = 150;

export interface PairProps
  extends Record<keyof Throws, Puppet>, Omit<FaceOffProps, 'opponent' | 'costume'> {
  /** The people who play them. */
  names?: Record<keyof Throws, string>;
}

/** Any two fighters, facing each other across the stage. */
export function Pair(props: PairProps): ReactNode {
  const { player, opponent, names, stance, outcome, opponentStandIns } = props;
  const poses = typeof stance === 'string' ? STANCES[stance] : stance;
  const moods = outcome && MOODS_AFTER[outcome];
  return (
    <div className={styles.faceOff}>
      {typeof stance !== 'string' && <Burst x={STAGE.width / 2} y={329} size={210} />}
      <Side side="opponent">
        <Fighter
          key={opponent.name}
          puppet={opponent}
          name={names?.opponent}
          pose={poses.opponent}
          mood={moods?.opponent}
          facing="left"
          x={STAGE.width - PLAYER_X}
          standIns={opponentStandIns}
        />
      </Side>
      <Side side="player">
        <Fighter
          puppet={player}
          name={names?.player}
          pose={poses.player}
          mood={moods?.player}
          facing="right"
          x={PLAYER_X}
        />
      </Side>
    </div>
  );
}

/** Rin and an opponent. */
export function FaceOff({ opponent, costume = 'courier', ...rest }: FaceOffProps): ReactNode {
  return <Pair {...rest} player={COSTUME_PUPPETS[costume]} opponent={OPPONENTS[opponent]} />;
}
