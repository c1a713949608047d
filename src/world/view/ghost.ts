import { createContext, type CSSProperties } from 'react';
import type { Ghost } from '../model/ghost';

/** An earlier walk to show beside the player's. It touches nothing, and nothing sees it. */
export const GhostContext = createContext<Ghost | null>(null);

export const GHOSTLY: CSSProperties = {
  opacity: 0.6,
  filter: 'grayscale(1) brightness(1.7) drop-shadow(0 0 2px var(--teal))',
};
