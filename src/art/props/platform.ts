/** 7x7 tiles, with the goal in the middle. */
export { default as PLATFORM } from './platform.svg';
