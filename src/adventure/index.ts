export { adventure, type AdventureEvent, type AdventureView } from './game';
export { newJourney, type Journey } from './model/journey';
