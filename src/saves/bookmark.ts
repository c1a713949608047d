import * as v from 'valibot';
import { count } from '../engine/fields';
import type { Format } from './format';

/** A game's last checkpoint. It lives in the history entry, so reload and Forward resume it. */
export interface Bookmark {
  seed: number;
  progress: unknown;
  assisted?: boolean | undefined;
}

/** `progress` is the schema of the mode's own checkpoints. */
export function bookmarkFormat(progress: v.GenericSchema): Format<Bookmark> {
  return {
    schema: v.object({ seed: count, progress, assisted: v.optional(v.boolean()) }),
  };
}
