/** The most that a map may hold. Each is checked before the work that it bounds. */
export const LIMITS = {
  /** Tiles along the side of a square map. A narrow one may hold as many, up to `longestSide`. */
  side: 1024,
  longestSide: 8192,
  /** Over all tile layers: 64 MB once unpacked. */
  cells: 16 * 1024 * 1024,
  layers: 256,
  tilesets: 256,
  objects: 20_000,
  lights: 10_000,
  /** Cells by which a tile may stick out of its own, and that a glow may cover. */
  reach: 64,
} as const;

/** Refuses more than `limit` of something. */
export function within(count: number, limit: number, things: string, where: string): void {
  if (count <= limit) return;
  const [has, most] = [count, limit].map((figure) => figure.toLocaleString('en'));
  throw new Error(`${where} is too large: it has ${has} ${things}, and the limit is ${most}`);
}

export function withinSides(width: number, height: number, where: string): void {
  const { side, longestSide } = LIMITS;
  if (width * height <= side * side && Math.max(width, height) <= longestSide) return;
  const limit = `${side}x${side}, or as many with no side over ${longestSide}`;
  throw new Error(
    `${where} is too large: it is ${width}x${height} tiles, and the limit is ${limit}`,
  );
}
