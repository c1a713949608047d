// The title needs none of these, so they load later, as one chunk.
export { readText, writeFile } from '../../replay/format/file';
export { launchReplay, loadReplay } from './launch';
export { OpenReplay } from './OpenReplay';
export { PausedReplay, WatchButton } from './GameOffers';
export { RunReplay } from './RunReplay';
export { RunTarget } from './RunTarget';
