import { walkerSheet } from '../walker';
import gambler from './walk-gambler.svg';
import guard from './walk-guard.svg';

export const GUARD_SHEET = walkerSheet(guard);
export const GAMBLER_SHEET = walkerSheet(gambler);
