import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../../ui/Button';

const HEXAGON = 'M12 2l9 5v10l-9 5l-9-5V7z';
const TRIANGLES = 'M2 18L8 6l6 12zM12 6h10l-5 10z';
const HEART = 'M12 21L4 13C-1 7 7 0 12 7c5-7 13 0 8 6z';
const SQUARE = 'M4 4h16v16H4z';

/** An outline, and perhaps a part to fill. The overlays' pictures repeat their marks on the map. */
const PICTURES = {
  tags: [`${SQUARE}M10 10l2-2v8`],
  cover: [SQUARE, 'M4 12h16v8H4z'],
  collision: [`${SQUARE}M4 4l16 16M20 4L4 20`],
  sight: ['M1 12q11-15 22 0q-11 15-22 0z', 'M12 8l4 4l-4 4l-4-4z'],
  reach: ['M3 10V3h7M21 14v7h-7', 'M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0'],
  hideHud: [TRIANGLES],
  showHud: ['', TRIANGLES],
  hurt: [`${HEART}M12 7l-2 4l4 2l-2 4`],
  heal: [HEART, HEART],
  noCover: [HEXAGON],
  halfCover: [HEXAGON, 'M12 2v20l-9-5V7z'],
  fullCover: [HEXAGON, HEXAGON],
  costume: ['M8 3L2 8l3 4l2-1v10h10V11l2 1l3-4l-6-5l-4 5z'],
  pouch: ['M9 8L7 3h10l-2 5c9 8 6 13-3 13S0 16 9 8h6'],
  refill: ['M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 8v8M8 12h8'],
  alert: ['M3 18q3-2 3-8c0-9 12-9 12 0q0 6 3 8zM10 22h4'],
  restart: ['M4 3v6h6M4 9a8.5 8.5 0 1 1 1 8'],
  notes: ['M5 3h14v18H5zM9 8h6M9 12h6M9 16h3'],
  walls: ['M2 5h20v14H2zM2 12h20M12 5v7M7 12v7M17 12v7'],
  next: ['M3 12h18M14 5l7 7l-7 7'],
  download: ['M12 3v12M6 10l6 6l6-6M4 21h16'],
  folder: ['M2 5h7l3 3h10v12H2z'],
  close: ['M5 5l14 14M19 5L5 19'],
  share: ['M12 15V3M7 7l5-5l5 5M4 13v8h16v-8'],
  tools: ['M3 21l1-6L16 3l5 5L9 20zM13 6l5 5'],
} satisfies Record<string, [outline: string, filled?: string]>;

export type PictureName = keyof typeof PICTURES;

export function ToolPicture({ name }: { name: PictureName }): ReactNode {
  const [outline, filled] = PICTURES[name];
  return (
    <svg viewBox="0 0 24 24" width="1.2em" height="1.2em" aria-hidden>
      <path
        d={outline}
        fill="none"
        stroke="currentColor"
        strokeWidth={2.4}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      {filled && <path d={filled} fill="currentColor" />}
    </svg>
  );
}

export interface ToolProps extends Omit<ButtonProps, 'look'> {
  picture: PictureName;
}

/** One of the designer's buttons, with a picture over its name. */
export function Tool({ picture, children, ...button }: ToolProps): ReactNode {
  return (
    <Button look="tile" {...button}>
      <ToolPicture name={picture} />
      {children}
    </Button>
  );
}
