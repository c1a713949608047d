import type { CSSProperties, ReactNode } from 'react';
import type { Sheet } from '../art/sheet';

export interface SpriteProps<Frame extends string> {
  sheet: Sheet<Frame>;
  frame: Frame;
  className?: string | undefined;
}

/** The styles that show one frame of a sheet across an element of any size. */
export function frameStyle<Frame extends string>(sheet: Sheet<Frame>, frame: Frame): CSSProperties {
  const [column, row] = sheet.frames[frame];
  const percent = (index: number, count: number): string =>
    `${(100 * index) / Math.max(1, count - 1)}%`;
  return {
    backgroundImage: `url("${sheet.url}")`,
    backgroundSize: `${sheet.columns * 100}% ${sheet.rows * 100}%`,
    backgroundPosition: `${percent(column, sheet.columns)} ${percent(row, sheet.rows)}`,
  };
}

export function Sprite<Frame extends string>(props: SpriteProps<Frame>): ReactNode {
  const style = { display: 'block', ...frameStyle(props.sheet, props.frame) };
  return <span className={props.className} style={style} />;
}
