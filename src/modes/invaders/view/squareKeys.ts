import { usePrompts } from '../../../ui/prompts';
import type { Square } from '../model/board';

/** Slots 1 to 3 are rock, paper and scissors in every other game, and 4 to 6 follow them. */
const SLOTS_BY_SHAPE: Record<Square, number> = { 1: 1, 2: 4, 3: 2, 4: 5, 5: 3, 6: 6 };

/** The slot that fires a square. A key matches the square's number, and a pad's button its shape. */
export function slotOf(square: Square, isShaped: boolean, device: string): number {
  return isShaped && device.startsWith('pad') ? SLOTS_BY_SHAPE[square] : square;
}

/** Returns the label of the key or button that fires each square. */
export function useSquareCap(isShaped: boolean): (square: Square) => string {
  const { cap, device } = usePrompts();
  return (square) => cap(slotOf(square, isShaped, device));
}
