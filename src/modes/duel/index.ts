export { duel, type DuelView } from './game';
export { garden } from './levels/garden';
export { harbour } from './levels/harbour';
export { tower } from './levels/tower';
export type { DuelEvent } from './model/duelMachine';
export type { Level } from './model/level';
export {
  countOf,
  decidedMatch,
  deedsOfMatch,
  WINS_AGAINST,
  type MatchResult,
  type MatchSetup,
  type MatchTerms,
} from './model/match';
export { match, type MatchView } from './model/matchGame';
export type { MatchEvent } from './model/matchMachine';
export { matchProgress } from './model/matchProgress';
export { pouchDuel, type PouchDuelView } from './model/pouchDuelGame';
export type { PouchDuelEvent } from './model/pouchDuelMachine';
export type { RoundEvent } from './model/roundMachine';
export { describeClue } from './model/signWords';
export { drawHabits, TRUTHS, type Clues } from './model/tells';
export type { VersusOptions } from './model/versus/versus';
export { versus, type VersusView } from './model/versus/versusGame';
export type { VersusEvent } from './model/versus/versusMachine';
export { versusRoom } from './model/versus/versusRoom';
