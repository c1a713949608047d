import { shallowEqual } from '@xstate/react';
import { use, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import type { Store } from '../../engine/store';
import { createElementPool } from './elementPool';
import { useDraw } from './live';
import { place, ScaleContext } from './Playfield';

export interface SwarmProps<View, Item> {
  view: Store<View>;
  itemsIn: (view: View) => readonly Item[];
  /** Runs for new and changed items, and for all of them when this function itself changes. */
  draw: (element: HTMLElement, item: Item) => void;
  /** Moves them all down by this many stage units, which repaints none of them. */
  driftIn?: (view: View) => number;
  /** The same, to the right. */
  swayIn?: (view: View) => number;
  /** The `data-entity` of each element in use. */
  entity?: string;
  /** The class of the parent. The items' elements are its grandchildren. */
  className: string | undefined;
  style?: CSSProperties;
}

/** One element for each of many short-lived things, kept in step without rendering. */
export function Swarm<View, Item extends { id: number }>(props: SwarmProps<View, Item>): ReactNode {
  const { view, itemsIn, draw, driftIn, swayIn, entity, className, style } = props;
  const scale = use(ScaleContext);
  const carrier = useRef<HTMLDivElement>(null);
  const parent = useRef<HTMLDivElement>(null);
  const [pool] = useState(() => createElementPool(entity));
  const drawn = useRef<{ items: readonly Item[]; draw?: typeof draw }>({ items: [] });

  useDraw(view, (now) => {
    if (carrier.current) place(carrier.current, scale, swayIn?.(now) ?? 0, driftIn?.(now) ?? 0);
    const items = itemsIn(now);
    const before = drawn.current.draw === draw ? drawn.current.items : [];
    if (items === before || !parent.current) return;
    // Items keep their order, so one pass over both lists finds what has changed.
    let old = 0;
    for (const item of items) {
      while ((before[old]?.id ?? Infinity) < item.id) old += 1;
      if (!shallowEqual(item, before[old])) draw(pool.take(item.id, parent.current), item);
    }
    pool.keepOnly(items);
    drawn.current = { items, draw };
  });

  const swarm = <div ref={parent} className={className} style={style} />;
  if (!driftIn && !swayIn) return swarm;
  // A change to the parent's own style would restyle every element that inherits from it.
  return (
    <div ref={carrier} style={{ willChange: 'transform' }}>
      {swarm}
    </div>
  );
}
