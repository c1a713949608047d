import { createRoot } from 'react-dom/client';
import type { App } from '../app/createApp';
import { shareKeys } from './keys';
import { createClockControls, type ClockControls } from './clockControls';
import { Inspector } from './view/Inspector';
import { watchApp } from './watch';

export interface InspectorOptions {
  /** The element that holds the game. It shrinks to make room. */
  game: HTMLElement;
  isPaused: boolean;
  /** Closes the inspector when it is aborted, which the Close button also does. */
  life: AbortController;
}

/** Opens the inspector beside a running app. */
export function openInspector(app: App, { game, isPaused, life }: InspectorOptions): ClockControls {
  const { signal } = life;
  const panel = document.createElement('div');
  panel.dataset.inspector = '';
  // The game's arrows and gamepads look for buttons in the document, and so never find these.
  const root = createRoot(panel.attachShadow({ mode: 'open' }));
  game.after(panel);

  const watch = watchApp(app, signal);
  const clockControls = createClockControls(app, watch, signal);
  clockControls.setPaused(isPaused);
  const hasKeys = shareKeys({ game, panel }, signal);

  function shortcut(event: KeyboardEvent): void {
    if (event.key !== 'F8' && event.key !== 'F9') return;
    event.preventDefault();
    if (event.key === 'F9') clockControls[event.shiftKey ? 'stepToChange' : 'step']();
    else if (!event.repeat) clockControls.setPaused(!clockControls.isPaused.get());
  }
  window.addEventListener('keydown', shortcut, { capture: true, signal });

  root.render(
    <Inspector {...{ app, game, watch, clockControls, hasKeys }} onClose={() => life.abort()} />,
  );
  signal.addEventListener('abort', () => {
    panel.remove();
    // A story closes the inspector while React is at work, when no root may be unmounted.
    queueMicrotask(() => root.unmount());
  });
  return clockControls;
}
