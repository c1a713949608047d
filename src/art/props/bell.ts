export { default as BELL } from './bell.svg';
