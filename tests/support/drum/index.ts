export { drum } from './game';
