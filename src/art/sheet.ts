/** A picture cut into a grid of equal frames, each named by its column and row. */
export interface Sheet<Frame extends string> {
  url: string;
  columns: number;
  rows: number;
  frames: Record<Frame, readonly [column: number, row: number]>;
}
