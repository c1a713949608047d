import { puppet, type Puppet } from '../puppet';
import crane from './crane.svg';
import fox from './fox.svg';
import gambler from './gambler.svg';
import ogre from './ogre.svg';
import { cranePivots, foxPivots, gamblerPivots, ogrePivots } from './pivots';

export type RivalName = 'fox' | 'crane' | 'ogre';
export type OpponentName = RivalName | 'gambler';

export const OPPONENTS: Record<OpponentName, Puppet> = {
  fox: puppet('Fox', fox, foxPivots),
  crane: puppet('Crane', crane, cranePivots),
  ogre: puppet('Ogre', ogre, ogrePivots),
  gambler: puppet('Gambler', gambler, gamblerPivots),
};
