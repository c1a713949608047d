import { LOOP_MARGIN_SECONDS, type Tune } from '../engine/tunes';

export interface Loop {
  buffer: AudioBuffer;
  /** The length of the loop, which begins `LOOP_MARGIN_SECONDS` into the buffer. */
  seconds: number;
}

const BLEND_SECONDS = 0.05;

/**
 * Decoders pad an MP3 by different amounts. The margins make that harmless: wherever the loop
 * begins, the same music comes again one loop later.
 */
export function closeLoop(buffer: AudioBuffer): Loop {
  const { duration, sampleRate } = buffer;
  const seconds = Math.round(duration - 2 * LOOP_MARGIN_SECONDS);
  const samples = buffer.getChannelData(0);
  const start = Math.round(LOOP_MARGIN_SECONDS * sampleRate);
  const blend = Math.round(BLEND_SECONDS * sampleRate);
  // The two copies differ by the encoder's noise, so the end is eased into what precedes the start.
  const lead = samples.subarray(start - blend, start);
  const tail = samples.subarray(start - blend + seconds * sampleRate);
  lead.forEach((sample, index) => {
    const share = (index + 1) / blend;
    tail[index] = share * sample + (1 - share) * (tail[index] ?? 0);
  });
  return { buffer, seconds };
}

export async function loadLoop(context: BaseAudioContext, tune: Tune): Promise<Loop> {
  const reply = await fetch(`${import.meta.env.BASE_URL}music/${tune}.mp3`);
  return closeLoop(await context.decodeAudioData(await reply.arrayBuffer()));
}
