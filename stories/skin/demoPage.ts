import { stringToBase64 } from 'uint8array-extras';
import type { HudSkin, Point } from '../../src/hud/view/skin';

interface DemoArt {
  skin: HudSkin;
  sprite: string;
  spriteAt: Point;
  spriteSize: number;
}

const STYLE = `
  body { max-width: 640px; margin: 0 auto; padding: 16px; background: #14122b; color: #fff6e5;
    font: 16px/1.5 system-ui, sans-serif; }
  h1, h2 { margin: 0.6em 0 0.3em; color: #ffd98a; line-height: 1.2; }
  #frame { container-type: inline-size; }
  #game { --u: calc(100cqw / 640); aspect-ratio: 4 / 3; overflow: hidden; border-radius: 8px;
    background: repeating-conic-gradient(#3d3480 0 25%, #352d73 0 50%) 0 0 / 10% calc(40% / 3); }
  #buttons { display: flex; flex-wrap: wrap; gap: 8px; margin-top: 12px; }
  button { min-height: 44px; padding: 0 14px; border: 0; border-radius: 10px; background: #3d3480;
    color: inherit; font: inherit; cursor: pointer; touch-action: manipulation; }
  button:active { background: #7a4a9c; }
  pre { padding: 12px; border-radius: 8px; background: #232055; font-size: 14px;
    white-space: pre-wrap; overflow-wrap: anywhere; }
  #problem:not(:empty) { padding: 12px; border-left: 4px solid #e5384f; background: #232055; }`;

const BUTTONS = `
const actions = {
  Hit: () => setHp(Math.max(-1, hp - 1)),
  Heal: () => setHp(Math.min(5, Math.max(0, hp) + 1)),
  Hide: hud.hide,
  Show: hud.show,
  'No cover': () => hud.set({ cover: 0 }),
  'Half cover': () => hud.set({ cover: 1 }),
  'Full cover': () => hud.set({ cover: 2 }),
};
let hp = 5;
function setHp(next) {
  hp = next;
  // The player is alive at 0 HP, and dies on the next hit.
  hud.set({ hp, dead: hp < 0 });
}
for (const [textContent, onclick] of Object.entries(actions)) {
  const button = Object.assign(document.createElement('button'), { textContent, onclick });
  document.querySelector('#buttons').append(button);
}
// Windows opens a page from inside a zip without the files beside it.
document.querySelector('#game').addEventListener('error', () => {
  document.querySelector('#problem').textContent =
    'The pictures were not found. Unpack the whole zip, and open index.html in its folder.';
}, true);`;

function mounting({ skin, sprite, spriteAt, spriteSize }: DemoArt): string {
  const list = (paths: readonly string[]): string =>
    `[\n${paths.map((path) => `      '${path}',\n`).join('')}    ]`;
  return `import { mountHud } from './hud.js';

const hud = mountHud(document.querySelector('#game'), {
  hp: 5,
  cover: 0,
  skin: {
    hp: ${list(skin.hp)},
    cover: ${list(skin.cover)},
  },
  sprite: '${sprite}',
  spriteAt: { x: ${spriteAt.x}, y: ${spriteAt.y} },
  spriteSize: ${spriteSize},
});`;
}

/** A page that shows the HUD working, and says how to put it in a game. */
export function demoPage(module: string, isPixelated: boolean, art: DemoArt): string {
  const pixelated = isPixelated ? '\n  #game [role=img] { image-rendering: pixelated; }' : '';
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>My HUD</title>
<link rel="icon" href="sprite.png">
<style>${STYLE}${pixelated}
</style>
<main>
<h1>My HUD</h1>
<p id="problem" role="alert"></p>
<div id="frame"><div id="game"></div></div>
<div id="buttons"></div>

<h2>In RPG Maker MV or MZ</h2>
<ol>
  <li>Copy the pictures in <code>img/pictures</code>, and <code>js/plugins/HexhandHud.js</code>, into the same folders of your project.</li>
  <li>In the Plugin Manager, add <b>HexhandHud</b> and turn it on. Its parameters are filled in. If it is in the list already, remove it first, because the editor keeps the old ones.</li>
  <li>Give your actor 6 HP, and give tiles the terrain tag 1 for half cover or 2 for full cover.</li>
</ol>
<p>The plugin draws your game's own player where this page has the sprite. Its <b>Help</b> says the rest.</p>

<h2>In a web game</h2>
<p>Copy <code>hud.js</code>, <code>sprite.png</code> and <code>img</code> beside your page, and put this in a module script.
Your page needs an element with the id <code>game</code>. Serve it, as with <code>npx serve</code>: a browser loads no module from the disk.
Then call <code>hud.set({ hp: 4 })</code>, <code>hud.hide()</code> and <code>hud.show()</code>.</p>
<pre>${mounting(art)}</pre>
</main>

<script type="importmap">${importMap(module)}</script>
<script type="module">
${mounting(art)}
${BUTTONS}
</script>
</html>
`;
}

/** A browser refuses a module from another file on the disk, so the page carries its own copy. */
function importMap(module: string): string {
  const copy = `data:text/javascript;base64,${stringToBase64(module)}`;
  return JSON.stringify({ imports: { './hud.js': copy } });
}
