import { Howl, Howler } from 'howler/src/howler.core';
import { CUES, type Cue } from '../engine/cues';
import type { Music } from '../engine/tunes';
import { loadLoop } from './musicLoop';
import { createMusicPlayer } from './musicPlayer';

export interface Speaker {
  /** Plays the cue now or never, because a late sound is worse than none. */
  play: (cue: Cue, volume: number) => void;
  playMusic: (music: Music) => void;
  /** A running audio device costs CPU even in silence, so muting puts it to sleep. */
  setMuted: (muted: boolean) => void;
}

const GESTURES = ['pointerdown', 'pointerup', 'keydown'] as const;
const RETRY_MS = 10_000;

export function createSpeaker(signal: AbortSignal): Speaker {
  // Howler unlocks once only, but a phone call or a locked screen suspends the context again.
  Howler.autoUnlock = false;
  Howler.autoSuspend = false;
  const sounds = new Map<Cue, Howl>();
  const failedAt = new Map<Cue, number>();

  /** Howler never tries a file twice, so a sound that fails is replaced. */
  function load(cue: Cue): void {
    sounds.get(cue)?.unload();
    failedAt.delete(cue);
    const src = `${import.meta.env.BASE_URL}sounds/${cue}.wav`;
    sounds.set(cue, new Howl({ src, onloaderror: () => failedAt.set(cue, performance.now()) }));
  }
  CUES.forEach(load);

  const isAsleep = (): boolean => Howler.usingWebAudio && Howler.ctx.state !== 'running';

  let isMuted = false;
  /**
   * The press that unmutes comes just before the audio device wakes, so its sound may wait for
   * that.
   */
  let mayWait = false;

  function wake(): void {
    // A refusal is tried again on the next gesture.
    if (isAsleep() && !isMuted) Howler.ctx.resume().catch(() => {});
  }
  for (const gesture of GESTURES) window.addEventListener(gesture, wake, { signal, capture: true });
  document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });

  return {
    play(cue, volume) {
      // A gamepad sends no gesture event, though Chromium counts its buttons as one.
      if (navigator.userActivation?.hasBeenActive) wake();
      if (performance.now() - (failedAt.get(cue) ?? Infinity) >= RETRY_MS) load(cue);
      const sound = sounds.get(cue);
      const isHeard = mayWait || !isAsleep();
      mayWait = false;
      if (volume === 0 || !isHeard || sound?.state() !== 'loaded') return;
      Howler.volume(volume);
      sound.play();
    },
    setMuted(muted) {
      if (muted === isMuted || !Howler.usingWebAudio) return;
      isMuted = muted;
      mayWait = !muted;
      if (muted) Howler.stop();
      Howler.ctx[muted ? 'suspend' : 'resume']().catch(() => {});
    },
    // Music shares Howler's context but not its volume, and Howler's loops and fades need timers.
    playMusic: Howler.usingWebAudio
      ? createMusicPlayer(Howler.ctx, (tune) => loadLoop(Howler.ctx, tune))
      : () => {},
  };
}
