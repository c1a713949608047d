export interface ElementPool {
  /** The element that stands for an id, which is given one if it has none. */
  take: (id: number, parent: HTMLElement) => HTMLElement;
  /** Frees the element of every other id. */
  keepOnly: (items: readonly { id: number }[]) => void;
}

/** Each group is a layer, so a change repaints this many elements and not all of them. */
const GROUP_SIZE = 64;

/** Spare elements are hidden rather than removed, because removal costs a layout. */
export function createElementPool(entity: string | undefined): ElementPool {
  const used = new Map<number, HTMLElement>();
  const spare: HTMLElement[] = [];

  function make(parent: HTMLElement): HTMLElement {
    let group = parent.lastElementChild;
    if (!group || group.childElementCount === GROUP_SIZE) {
      group = parent.appendChild(document.createElement('div'));
    }
    return group.appendChild(document.createElement('div'));
  }

  return {
    take(id, parent) {
      const known = used.get(id);
      if (known) return known;
      const element = spare.pop() ?? make(parent);
      element.style.visibility = '';
      if (entity) element.dataset.entity = entity;
      used.set(id, element);
      return element;
    },
    keepOnly(items) {
      if (used.size === items.length) return;
      const living = new Set(items.map(({ id }) => id));
      for (const [id, element] of used) {
        if (living.has(id)) continue;
        element.style.visibility = 'hidden';
        delete element.dataset.entity;
        used.delete(id);
        spare.push(element);
      }
    },
  };
}
