import { useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import type { AnyActorRef, SnapshotFrom } from 'xstate';
import { useDraw } from './live';

export interface SwarmProps<Actor extends AnyActorRef, Item> {
  actor: Actor;
  itemsIn: (snapshot: SnapshotFrom<Actor>) => readonly Item[];
  /** Runs for new and changed items, and for all of them when this function itself changes. */
  draw: (element: HTMLElement, item: Item) => void;
  /** The `data-entity` of each element. */
  entity?: string;
  className: string | undefined;
  style?: CSSProperties;
}

/** One element for each of many short-lived things, kept in step without rendering. */
export function Swarm<Actor extends AnyActorRef, Item extends { id: number }>(
  props: SwarmProps<Actor, Item>,
): ReactNode {
  const { actor, itemsIn, draw, entity, className, style } = props;
  const parent = useRef<HTMLDivElement>(null);
  const elements = useMemo(() => new Map<number, HTMLElement>(), []);
  const drawn = useRef<{ items: readonly Item[]; draw?: typeof draw }>({ items: [] });

  function add(id: number): HTMLElement {
    const element = document.createElement('div');
    if (entity) element.dataset.entity = entity;
    elements.set(id, element);
    parent.current?.append(element);
    return element;
  }

  useDraw(actor, (snapshot) => {
    const items = itemsIn(snapshot);
    const before = drawn.current.draw === draw ? drawn.current.items : [];
    if (items === before) return;
    items.forEach((item, index) => {
      if (item !== before[index]) draw(elements.get(item.id) ?? add(item.id), item);
    });
    drawn.current = { items, draw };
    if (elements.size === items.length) return;

    const living = new Set(items.map(({ id }) => id));
    for (const [id, element] of elements) {
      if (living.has(id)) continue;
      element.remove();
      elements.delete(id);
    }
  });

  return <div ref={parent} className={className} style={style} />;
}
