import { puppet, type Puppet } from '../puppet';
import crane from './crane.svg';
import fox from './fox.svg';
import gambler from './gambler.svg';
import grudge from './grudge.svg';
import mill from './mill.svg';
import ogre from './ogre.svg';
import {
  cranePivots,
  foxPivots,
  gamblerPivots,
  grudgePivots,
  millPivots,
  ogrePivots,
} from './pivots';

export type RivalName = 'fox' | 'crane' | 'ogre';
/** The plain `gambler` is the toad. */
export type GamblerName = 'gambler' | 'mill' | 'grudge';
export type OpponentName = RivalName | GamblerName;

export const OPPONENTS: Record<OpponentName, Puppet> = {
  fox: puppet('Fox', fox, foxPivots),
  crane: puppet('Crane', crane, cranePivots),
  ogre: puppet('Ogre', ogre, ogrePivots),
  gambler: puppet('Gambler', gambler, gamblerPivots),
  mill: puppet('Old Mill', mill, millPivots),
  grudge: puppet('Grudge', grudge, grudgePivots),
};
