/** Runs in the page, and gives it `playTick`, which takes a tick's gestures from `recordRun`. */
function installStepper() {
  const requests = new Map();
  let [nextId, now] = [1e6, performance.now()];

  // Playwright's frames come every 16 ms, and a recorded key must land on its own tick.
  window.requestAnimationFrame = (callback) => {
    requests.set(nextId, callback);
    return nextId++;
  };
  window.cancelAnimationFrame = (id) => requests.delete(id);

  async function runFrame() {
    const callbacks = [...requests.values()];
    requests.clear();
    callbacks.forEach((callback) => callback(now));
    // Lets React commit.
    for (let turn = 0; turn < 4; turn += 1) await Promise.resolve();
  }

  function perform({ down, up, click }) {
    if (click) {
      const buttons = [...document.querySelectorAll('[data-beat] button')];
      buttons.find((button) => RegExp(click).test(button.textContent)).click();
    } else {
      dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code: down ?? up }));
    }
  }

  window.playTick = async (gestures = []) => {
    gestures.forEach(perform);
    // The first frame wakes a resting clock, and the second is one tick later.
    await runFrame();
    now += 1000 / 60;
    await runFrame();
  };
}

/** Takes over an open page's display frames, so that the game moves only by `playTick`. */
export async function stepByTicks(page, { isInGame }) {
  if (isInGame) {
    // A paused game gives up the frame that it asked Playwright's clock for.
    await page.keyboard.press('Escape');
    await page.clock.runFor(100);
  }
  await page.evaluate(installStepper);
  if (isInGame) await page.evaluate(() => document.querySelector('[role=dialog] button').click());
}
