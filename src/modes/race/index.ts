export { race } from './game';
export type { RaceResult } from './model/raceMachine';
export type { RaceView } from './model/raceView';
export type { RaceEvent, RaceProgress, RaceSetup } from './model/schemas';
