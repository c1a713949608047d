/** How many HUDs lie in each element that was positioned for them. */
const hudCounts = new WeakMap<HTMLElement, number>();

/** An element with `display: contents` has no corner of its own, so its parent's is used. */
function boxOf(element: HTMLElement): HTMLElement {
  const parent = element.parentElement;
  return parent && getComputedStyle(element).display === 'contents' ? boxOf(parent) : element;
}

/** Makes the element's corner the one that a HUD is placed from. Returns a function that undoes it. */
export function anchorTo(element: HTMLElement): () => void {
  const box = boxOf(element);
  const count = hudCounts.get(box) ?? 0;
  if (count === 0 && getComputedStyle(box).position !== 'static') return () => {};
  box.style.position = 'relative';
  hudCounts.set(box, count + 1);
  return () => {
    const left = (hudCounts.get(box) ?? 1) - 1;
    hudCounts.set(box, left);
    if (left === 0 && box.style.position === 'relative') box.style.position = '';
  };
}
