import { anchorTo } from './anchor';
import type { HudOptions, HudValues, MountedHud } from './api';
import { checkChanges, checkOptions, refuse } from './checks';
import { DEFAULT_VALUES } from './defaults';
import { createDomView, type Art } from './domView';
import { createFrameLoop } from './frameLoop';
import { createSteppedHud } from './steppedHud';

/** Copies the caller's art. A part that has not changed is kept, so that it is not loaded again. */
function withArt(before: Art, changes: Partial<Art>): Art {
  function pick<Name extends keyof Art>(name: Name): Art[Name] {
    const json = JSON.stringify(changes[name]);
    const isNew = json !== undefined && json !== JSON.stringify(before[name]);
    return isNew ? (JSON.parse(json) as Art[Name]) : before[name];
  }
  return {
    skin: pick('skin'),
    sprite: pick('sprite'),
    spriteAt: pick('spriteAt'),
    spriteSize: pick('spriteSize'),
  };
}

/** Draws the HUD over the top left corner of an element. */
export function mountHud(element: HTMLElement, options: HudOptions = {}): MountedHud {
  if (element?.nodeType !== Node.ELEMENT_NODE) refuse('the element', 'an HTML element', element);
  if (element.localName === 'canvas') {
    throw new TypeError("Hexhand HUD: a canvas shows no children. Pass the canvas's parent");
  }
  const { manual = false, visible = true, ...given } = checkOptions(options);
  const hud = createSteppedHud(given, visible);
  const view = createDomView();
  const loop = createFrameLoop(advance, hud.isMoving);
  let art = withArt(DEFAULT_VALUES, given);
  let isMounted = true;

  function advance(ticks: number): void {
    for (let done = 0; done < ticks; done += 1) hud.tick();
    view.draw(hud.snapshot(), art);
  }

  function set(changes: Partial<HudValues>): void {
    checkChanges(changes);
    if (!isMounted) return;
    art = withArt(art, changes);
    hud.read(changes);
    if (changes.visible !== undefined) hud.setVisible(changes.visible);
    view.draw(hud.snapshot(), art);
    if (!manual) loop.wake();
  }

  view.draw(hud.snapshot(), art);
  const release = anchorTo(element);
  element.append(view.root);

  return {
    set,
    show: () => set({ visible: true }),
    hide: () => set({ visible: false }),
    tick() {
      if (!manual) throw new Error('Hexhand HUD: tick() needs the option { manual: true }');
      if (hud.isMoving()) advance(1);
    },
    destroy() {
      if (!isMounted) return;
      isMounted = false;
      loop.stop();
      view.root.remove();
      release();
    },
  };
}
