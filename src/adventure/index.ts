export { adventure, type AdventureEvent, type AdventureView } from './game';
export type { AdventureSetup } from './model/adventureMachine';
export { newJourney, type Journey } from './model/journey';
