export { reader, type ReaderView } from './game';
export type { ReaderProgress } from './model/play';
export type { ReaderEvent, ReaderResult, ReaderSetup } from './model/readerMachine';
