import { Howl, Howler } from 'howler/src/howler.core';
import { CUES, type Cue } from '../engine/cues';
import type { Music } from '../engine/tunes';
import { loadLoop } from './loop';
import { createMusicPlayer } from './musicPlayer';

export interface Speaker {
  /** Plays now or never: a sound that comes late is worse than none. */
  play: (cue: Cue, volume: number) => void;
  playMusic: (music: Music) => void;
}

const GESTURES = ['pointerdown', 'pointerup', 'keydown'] as const;

export function createSpeaker(signal: AbortSignal): Speaker {
  // Howler unlocks once only, but a phone call or a locked screen suspends the context again.
  Howler.autoUnlock = false;
  Howler.autoSuspend = false;
  const sounds = new Map(
    CUES.map((cue) => [cue, new Howl({ src: `${import.meta.env.BASE_URL}sounds/${cue}.wav` })]),
  );
  const isAsleep = (): boolean => Howler.usingWebAudio && Howler.ctx.state !== 'running';

  function wake(): void {
    // A refusal is tried again on the next gesture.
    if (isAsleep()) Howler.ctx.resume().catch(() => {});
  }
  for (const gesture of GESTURES) window.addEventListener(gesture, wake, { signal, capture: true });
  document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });

  return {
    play(cue, volume) {
      const sound = sounds.get(cue);
      if (volume === 0 || isAsleep() || sound?.state() !== 'loaded') return;
      Howler.volume(volume);
      sound.play();
    },
    // Music shares Howler's context but not its volume, and Howler's loops and fades need timers.
    playMusic: Howler.usingWebAudio
      ? createMusicPlayer(Howler.ctx, (tune) => loadLoop(Howler.ctx, tune))
      : () => {},
  };
}
