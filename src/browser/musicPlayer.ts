import { LOOP_MARGIN_SECONDS, NO_MUSIC, type Music, type Tune } from '../engine/tunes';
import type { Loop } from './musicLoop';

/** Seconds in which a level covers 63% of the way to its target. */
const EASE = { fade: 0.3, cut: 0.01 };
const EASES_TO_SILENCE = 7;
/** A start scheduled this far ahead is exact, so a tune stays in step with its fading self. */
const LEAD_SECONDS = 0.03;

interface Voice {
  tune: Tune;
  source: AudioBufferSourceNode;
  fader: GainNode;
  /** When, on the context's clock, the tune was at its beginning. */
  origin: number;
}

/** Loops and fades run on the audio thread, so the player needs neither timers nor frames. */
export function createMusicPlayer(
  context: BaseAudioContext,
  load: (tune: Tune) => Promise<Loop>,
): (music: Music) => void {
  const output = context.createGain();
  output.gain.value = 0;
  output.connect(context.destination);
  const loops = new Map<Tune, Loop | 'loading'>();
  /** How far in a stopped tune would be if it came back at a given time. */
  const resumePoints = new Map<Tune, (time: number) => number>();
  let wanted = NO_MUSIC;
  let voice: Voice | null = null;

  const isSilenced = (): boolean =>
    wanted.paused || wanted.volume === 0 || context.state !== 'running';

  function start(tune: Tune, { buffer, seconds }: Loop, time: number): Voice {
    const place = resumePoints.get(tune)?.(time) ?? 0;
    const fader = context.createGain();
    fader.gain.value = 0;
    fader.gain.setTargetAtTime(1, time, EASE.fade);
    fader.connect(output);
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.loop = true;
    source.loopStart = LOOP_MARGIN_SECONDS;
    source.loopEnd = LOOP_MARGIN_SECONDS + seconds;
    source.onended = () => fader.disconnect();
    source.connect(fader);
    source.start(time, LOOP_MARGIN_SECONDS + (place % seconds));
    return { tune, source, fader, origin: time - place };
  }

  function suspend({ tune, source, origin }: Voice, time: number): void {
    source.stop(time + EASE.cut * EASES_TO_SILENCE);
    resumePoints.set(tune, () => time - origin);
  }

  function fadeOut({ tune, source, fader, origin }: Voice, time: number): void {
    const end = time + EASE.fade * EASES_TO_SILENCE;
    fader.gain.setTargetAtTime(0, time, EASE.fade);
    source.stop(end);
    resumePoints.set(tune, (later) => (later < end ? later - origin : 0));
  }

  function fetchLoop(tune: Tune): void {
    loops.set(tune, 'loading');
    load(tune)
      .then((loop) => {
        loops.set(tune, loop);
        follow();
      })
      // The game goes on in silence, and the next change tries again.
      .catch(() => loops.delete(tune));
  }

  function follow(): void {
    const { tune, volume } = wanted;
    const time = context.currentTime + LEAD_SECONDS;
    const silenced = isSilenced();
    output.gain.setTargetAtTime(silenced ? 0 : volume, context.currentTime, EASE.cut);
    if (voice && (silenced || voice.tune !== tune)) {
      (silenced ? suspend : fadeOut)(voice, time);
      voice = null;
    }
    if (voice || tune === null || volume === 0) return;
    const loop = loops.get(tune);
    if (loop === undefined) fetchLoop(tune);
    else if (loop !== 'loading' && !silenced) voice = start(tune, loop, time);
  }

  context.addEventListener('statechange', follow);
  return (music) => {
    // A tune that is dropped while it is paused does not keep its place.
    if (music.tune !== wanted.tune && isSilenced()) resumePoints.clear();
    wanted = music;
    follow();
  };
}
