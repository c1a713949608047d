import type { Unsubscribe } from '../engine/listeners';
import type { Music, Tune } from '../engine/tunes';
import type { SavedRecord } from '../saves/record';
import type { Settings } from '../saves/settings';
import type { SceneActor } from './sceneMachine';

/** Tells `play` what should be heard, and returns the function by which views ask for a tune. */
export function connectMusic(
  actor: SceneActor,
  settings: SavedRecord<Settings>,
  play: (music: Music) => void,
  signal: AbortSignal,
): (tune: Tune, rank: number) => Unsubscribe {
  const requests = new Set<{ tune: Tune; rank: number }>();
  let gamePaused = false;
  let told: Music | undefined;

  function tell(): void {
    const { muted, musicVolume } = settings.get();
    const music: Music = {
      tune: [...requests].sort((one, other) => other.rank - one.rank)[0]?.tune ?? null,
      volume: muted ? 0 : musicVolume / 100,
      paused: gamePaused || document.hidden,
    };
    if (JSON.stringify(music) === JSON.stringify(told)) return;
    told = music;
    play(music);
  }

  actor.subscribe((snapshot) => {
    // A game left from its pause menu stays quiet behind the curtain.
    if (snapshot.matches('leaving') || snapshot.matches('loading')) return;
    gamePaused = snapshot.matches({ playing: 'paused' });
    tell();
  });
  settings.subscribe(tell);
  document.addEventListener('visibilitychange', tell, { signal });

  // Views come and go several at a time, and only what is left afterwards counts.
  return (tune, rank) => {
    const request = { tune, rank };
    requests.add(request);
    queueMicrotask(tell);
    return () => {
      requests.delete(request);
      queueMicrotask(tell);
    };
  };
}
