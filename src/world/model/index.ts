export { blockAt, createWorld, type Block, type Location, type World } from './blocks';
export { makePlatform, nearbyLocation } from './platform';
