import type { Costume } from '../../rules/costumes';
import { puppet, type Puppet } from '../puppet';
import { RIN } from '.';
import festival from './rin-festival.svg';
import shadow from './rin-shadow.svg';

export const COSTUME_PUPPETS: Record<Costume, Puppet> = {
  courier: RIN,
  festival: puppet(RIN.name, festival, RIN.pivots),
  shadow: puppet(RIN.name, shadow, RIN.pivots),
};
