// All of replays that the title does not need, as one chunk.
export { launchReplay } from './launch';
export { ReplayShelf } from './OpenReplay';
export { PausedReplay, WatchButton } from './GameOffers';
