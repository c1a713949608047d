// The title needs none of this, so it loads later, as one chunk.
export { prefetchScenes } from './prefetch';
export { askToKeepSaves } from './safekeeping';
export { keepScreenAwake } from './keepScreenAwake';
