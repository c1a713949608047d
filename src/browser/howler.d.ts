// The core build leaves out spatial audio, which the game does not use.
declare module 'howler/src/howler.core' {
  export { Howl, Howler } from 'howler';
}
