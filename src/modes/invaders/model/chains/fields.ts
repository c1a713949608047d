import * as v from 'valibot';
import { between, count, whole } from '../../../../engine/fields';
import { shape } from '../../../../rules/fields';

// These are the parts of Chains that a checkpoint holds. The title page loads them.

export const deeds = v.object({
  /** Chains of five or more. */
  chains: count,
  /** Chains of eight or more. */
  longChains: count,
  longestChain: count,
  /** Hits that a ward took. */
  warded: count,
  /** Hits that cost HP, and a landing that did. */
  bombed: count,
  fish: v.picklist([0, 1]),
});

export type ChainDeeds = v.InferOutput<typeof deeds>;

export const NO_DEEDS: ChainDeeds = {
  chains: 0,
  longChains: 0,
  longestChain: 0,
  warded: 0,
  bombed: 0,
  fish: 0,
};

/** A spirit's place in a formation. Columns count from the middle, and rows from the top. */
const member = v.object({
  kind: v.picklist(['plain', 'diver', 'splitter', 'half', 'changer', 'great']),
  shape,
  column: between(-6, 6),
  row: whole(0, 20),
  life: count,
});

export type Member = v.InferOutput<typeof member>;

const place = between(0, 640);

export const savedSky = v.object({
  formation: count,
  score: count,
  x: place,
  y: place,
  heading: v.picklist([-1, 1]),
  rowHeight: between(1, 100),
  members: v.pipe(v.array(member), v.maxLength(100)),
  tokens: v.pipe(v.array(v.object({ shape, x: place, y: place, toX: place })), v.maxLength(20)),
});

export type SavedSky = v.InferOutput<typeof savedSky>;
