/** Runs in the page: what is too small, off the screen, or open to a double-tap zoom. */
export function phoneFaults() {
  const faults = [];
  for (const element of document.querySelectorAll('main *')) {
    const box = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    const isControl = element.matches('button, input');
    const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
    if (!element.checkVisibility() || box.width <= 1 || !(isControl || hasText)) continue;

    const name = element.ariaLabel ?? element.textContent;
    const isOutside =
      box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    // A sign on the map scrolls with it.
    const isOnMap = element.closest('[data-painted] ~ *') !== null;
    if (isOutside && !isOnMap) faults.push(`off the screen: ${name}`);
    if (hasText && parseFloat(style.fontSize) < 14) faults.push(`small text: ${name}`);
    if (!isControl) continue;
    if (element.scrollWidth > element.clientWidth + 1 && hasText) faults.push(`overflows: ${name}`);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small control: ${name}`);
    const siblings = element.parentElement.querySelectorAll(':scope > button');
    const zones = siblings.length > 1 ? [element, element.parentElement] : [element];
    if (zones.some((zone) => getComputedStyle(zone).touchAction !== 'none')) {
      faults.push(`zooms: ${name}`);
    }
  }
  return faults;
}
