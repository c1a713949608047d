const LIVE = '[aria-live], [role=status], [role=alert]';

const nameOf = (element) =>
  element.getAttribute('aria-label') ??
  document.getElementById(element.getAttribute('aria-labelledby'))?.textContent ??
  element.textContent;

/**
 * Hears what a screen reader would: changes to live regions that were already on the page, and each
 * newly focused control with the groups that focus has entered. Returns what was said since last time.
 */
export function listen() {
  let regions = new Map();
  let focus = null;

  return function hear() {
    const said = [];
    const now = new Map([...document.querySelectorAll(LIVE)].map((one) => [one, one.textContent]));
    for (const [region, text] of now) {
      if (text && regions.has(region) && regions.get(region) !== text) said.push(text);
    }
    regions = now;
    const active = document.activeElement;
    if (active !== focus && active !== document.body) {
      const group = active.closest('[role=group]');
      if (group && !group.contains(focus)) {
        const description = document.getElementById(group.getAttribute('aria-describedby'));
        said.push(nameOf(group), description?.textContent ?? '');
      }
      said.push(nameOf(active));
    }
    focus = active;
    return said.join(' ');
  };
}
