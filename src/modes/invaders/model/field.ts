/** The sky's edges, in stage units. Things are placed by their centres. */
export const FIELD = { left: 8, right: 632, top: 30, ground: 404 } as const;
export const MIDDLE = (FIELD.left + FIELD.right) / 2;

export interface Size {
  width: number;
  height: number;
}
