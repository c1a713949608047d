/** A script did not reach its moment. The message ends a sentence, as in "With Gold at 0, ...". */
export class Missed extends Error {
  override name = 'Missed';
}

/** A part of the view that a script expects to be there. */
export function present<Part>(part: Part | null | undefined, otherwise: string): Part {
  if (!part) throw new Missed(otherwise);
  return part;
}
