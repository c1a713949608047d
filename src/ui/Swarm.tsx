import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import type { AnyActorRef, SnapshotFrom } from 'xstate';
import { createElementPool } from './elementPool';
import { useDraw } from './live';

export interface SwarmProps<Actor extends AnyActorRef, Item> {
  actor: Actor;
  itemsIn: (snapshot: SnapshotFrom<Actor>) => readonly Item[];
  /** Runs for new and changed items, and for all of them when this function itself changes. */
  draw: (element: HTMLElement, item: Item) => void;
  /** The `data-entity` of each element in use. */
  entity?: string;
  /** For the parent. The elements are its grandchildren. */
  className: string | undefined;
  style?: CSSProperties;
}

/** One element for each of many short-lived things, kept in step without rendering. */
export function Swarm<Actor extends AnyActorRef, Item extends { id: number }>(
  props: SwarmProps<Actor, Item>,
): ReactNode {
  const { actor, itemsIn, draw, entity, className, style } = props;
  const parent = useRef<HTMLDivElement>(null);
  const [pool] = useState(() => createElementPool(entity));
  const drawn = useRef<{ items: readonly Item[]; draw?: typeof draw }>({ items: [] });

  useDraw(actor, (snapshot) => {
    const items = itemsIn(snapshot);
    const before = drawn.current.draw === draw ? drawn.current.items : [];
    if (items === before || !parent.current) return;
    // Items keep their order, so one pass over both lists finds what has changed.
    let old = 0;
    for (const item of items) {
      while ((before[old]?.id ?? Infinity) < item.id) old += 1;
      if (item !== before[old]) draw(pool.take(item.id, parent.current), item);
    }
    pool.keepOnly(items);
    drawn.current = { items, draw };
  });

  return <div ref={parent} className={className} style={style} />;
}
