// Storybook has no public way to drive its build from outside, so this file uses two of its private
// globals. If an upgrade breaks every story's test, look for `__STORYBOOK_` first.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { chromium } from 'playwright';
import sirv from 'sirv';
import { chromiumOptions } from '../../scripts/chromium.js';

const BUILD = 'storybook-static';

export const ENTRIES = JSON.parse(readFileSync(`${BUILD}/index.json`, 'utf8')).entries;

/** Serves the built Storybook, and starts a browser for it. */
export async function openStorybook() {
  // Any other address is an empty page.
  const onNoMatch = (_, response) => response.end();
  const server = createServer(sirv(BUILD, { maxAge: 3600, onNoMatch })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch(chromiumOptions());
  const baseURL = `http://127.0.0.1:${server.address().port}`;
  return {
    newPage: (options) => browser.newPage({ baseURL, ...options }),
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Runs in the page: sends Storybook an event, and gives the faults of the render that follows. */
async function render([event, payload]) {
  const { storyGlobals, parameters } = await window.__STORYBOOK_PREVIEW__.loadStory(payload);
  const size = parameters.viewport.options[storyGlobals.viewport?.value]?.styles;
  Object.assign(window.frameElement.style, size ?? { width: '1200px', height: '900px' });
  // axe goes through the whole page for every story, so these hundreds of unseen elements go.
  for (const unseen of document.querySelectorAll('[rel=modulepreload], .sb-preparing-docs > *'))
    unseen.remove();
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const faults = [];
  const note = (error) => faults.push(error.message ?? error.title);
  const failures = ['storyThrewException', 'storyErrored', 'playFunctionThrewException'];
  for (const name of failures) channel.on(name, note);
  return new Promise((resolve) => {
    channel.once('storyFinished', ({ reporters }) => {
      for (const name of failures) channel.off(name, note);
      for (const { result } of reporters) {
        if (result.error) note(result.error);
        for (const { help, nodes } of result.violations ?? []) {
          faults.push(`${help}: ${nodes.map(({ html }) => html).join(' ')}`);
        }
      }
      // The ground of a component's story clips whatever takes no room in it.
      if (document.querySelector('.ground')?.offsetHeight <= 48) {
        faults.push('The story is clipped. Give it a `stage` parameter, or WHOLE_SCREEN.');
      }
      resolve(faults);
    });
    channel.emit(event, payload);
  });
}

/** Opens the stories' frame alone. It is loaded once, which costs more than most stories do. */
export async function openCanvas({ newPage }) {
  // By this name Storybook knows a test, and ends CSS animations instead of waiting for them.
  const page = await newPage({
    userAgent: 'StorybookTestRunner',
    viewport: { width: 1280, height: 960 },
  });
  const thrown = [];
  let shown;
  page.on('pageerror', ({ message }) => thrown.push(message));
  await page.goto('/blank');
  // Nobody looks at the frame, and drawing it without a GPU is slow.
  await page.setContent(`<iframe src="/iframe.html" style="opacity: 0"></iframe>`);
  const [frame] = page.mainFrame().childFrames();
  await frame.evaluate(async () => {
    await window.__STORYBOOK_PREVIEW__.ready();
    // No manager listens, so its messages need not be packed.
    window.__STORYBOOK_ADDONS_CHANNEL__.transports.length = 0;
  });
  const send = async (...message) => [
    ...(await frame.evaluate(render, message)),
    ...thrown.splice(0),
  ];
  return {
    frame,
    async show(storyId) {
      // Storybook does not answer a request for the story that it already shows.
      if (shown === storyId) return [];
      shown = storyId;
      return send('setCurrentStory', { storyId, viewMode: 'story' });
    },
    stopAxe: () =>
      frame.evaluate(() =>
        window.__STORYBOOK_PREVIEW__.storyStoreValue.userGlobals.update({ a11y: { manual: true } }),
      ),
    reset: (storyId) => send('resetStoryArgs', { storyId }),
    set: (storyId, updatedArgs) => send('updateStoryArgs', { storyId, updatedArgs }),
  };
}
