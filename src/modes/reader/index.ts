export { reader, type ReaderView } from './game';
export type { ReaderEvent } from './model/readerMachine';
