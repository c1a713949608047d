import type { Shape } from '../../rules/janken';
import type { Pivot } from '../puppet';
import type { Sheet } from '../sheet';
import type { RivalName } from '.';
import tells from './tells.svg';

export interface TellArt {
  sheet: Sheet<Shape>;
  /** The part of the puppet that it stands in for. */
  part: 'tail' | 'farArm';
  joint: Pivot;
  /** The square of the cell that holds the shape. */
  closeUp: { x: number; y: number; size: number };
}

function sheetOf(row: number): Sheet<Shape> {
  return {
    url: tells,
    columns: 3,
    rows: 3,
    frames: { rock: [0, row], paper: [1, row], scissors: [2, row] },
  };
}

export const TELL_ART: Record<RivalName, TellArt> = {
  fox: {
    sheet: sheetOf(0),
    part: 'tail',
    joint: [130, 260],
    closeUp: { x: -40, y: 80, size: 226 },
  },
  crane: {
    sheet: sheetOf(1),
    part: 'farArm',
    joint: [176, 176],
    closeUp: { x: 204, y: 12, size: 120 },
  },
  ogre: {
    sheet: sheetOf(2),
    part: 'farArm',
    joint: [200, 166],
    closeUp: { x: 210, y: 12, size: 130 },
  },
};
