import type { Costume } from '../../rules/costumes';
import type { Sheet } from '../sheet';
import { walkerSheet, type WalkerFrame } from '../walker';
import courier from './walk-courier.svg';
import festival from './walk-festival.svg';
import shadow from './walk-shadow.svg';

export const COSTUME_SHEETS: Record<Costume, Sheet<WalkerFrame>> = {
  courier: walkerSheet(courier),
  festival: walkerSheet(festival),
  shadow: walkerSheet(shadow),
};
