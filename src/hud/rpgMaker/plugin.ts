// This comes first, because the machine uses the built-ins as it is imported.
import './builtIns';
import { createSteppedHud, type SteppedHud } from '../standalone/steppedHud';
import { after, engine, type GameSystem, type Sprite } from './engine';
import { isShown, readingsNow, setShown, writeCover } from './gameState';
import { createHudSprite } from './hudSprite';
import { mistake, plain, readSettings, type PluginParameters, type Settings } from './parameters';

/** `pluginFile` declares this ahead of the code. */
declare const PLUGIN_DEFAULTS: PluginParameters;

/** The engine knows a plugin by its file's name, which a download may have changed. */
const fileName = /([^/?]+)\.js(?:\?.*)?$/.exec(document.currentScript?.getAttribute('src') ?? '');
const NAME = fileName?.[1] ?? 'HexhandHud';

let parsed: Settings | undefined;
let running: { game: GameSystem; hud: SteppedHud } | undefined;
let onMap: Sprite | undefined;

/** An error thrown as the plugin loads would reach no screen, so this is first called at boot. */
function settings(): Settings {
  parsed ??= readSettings(engine.PluginManager.parameters(NAME), PLUGIN_DEFAULTS);
  return parsed;
}

/** One machine outlasts the scenes, so HP gained in a menu flashes. A loaded game gets a new one. */
function currentHud(): SteppedHud {
  if (running?.game !== engine.$gameSystem) {
    const hud = createSteppedHud(readingsNow(settings()), isShown(settings()));
    running = { game: engine.$gameSystem, hud };
  }
  return running.hud;
}

after(engine.Scene_Boot.prototype, 'start', () => {
  const { coverVariable } = settings();
  const last = engine.$dataSystem.variables.length - 1;
  // The engine would ignore every write to it and report nothing.
  if (coverVariable > last) {
    const advice = `This project's variables end at ${last}.`;
    throw mistake('the parameter CoverVariable', String(coverVariable), advice);
  }
});

// The windows are added after the map's sprites, so the HUD lies between the two.
after(engine.Scene_Map.prototype, 'createSpriteset', (scene) => {
  const hud = currentHud();
  const { root, draw } = createHudSprite(settings());
  root.update = () => {
    hud.setVisible(isShown(settings()));
    hud.tick();
    hud.read(readingsNow(settings()));
    draw(hud.snapshot().context);
  };
  scene.addChild(root);
  onMap = root;
});

// Menus and battles are drawn over a picture of the map, which must not have the HUD in it.
const { snapForBackground } = engine.SceneManager;
engine.SceneManager.snapForBackground = function () {
  if (onMap) onMap.visible = false;
  snapForBackground.call(this);
  if (onMap) onMap.visible = true;
};

for (const move of ['increaseSteps', 'locate', 'jump'] as const) {
  after(engine.Game_CharacterBase.prototype, move, (character) => {
    if (character === engine.$gamePlayer) writeCover(settings());
  });
}

const HexhandHud = {
  show: (): void => setShown(true),
  hide: (): void => setShown(false),
  isShown: (): boolean => isShown(settings()),
};
Object.assign(window, { HexhandHud });

engine.PluginManager.registerCommand?.(NAME, 'show', HexhandHud.show);
engine.PluginManager.registerCommand?.(NAME, 'hide', HexhandHud.hide);

after(engine.Game_Interpreter.prototype, 'pluginCommand', (_, command, words) => {
  const typed = [command, ...words].join(' ');
  // People also type the script call here, as in "HexhandHud.hide();".
  const [plugin, action] = plain(typed).split(/[\s.();]+/);
  if (plugin !== 'hexhandhud') return;
  if (action === 'show' || action === 'hide') HexhandHud[action]();
  else throw mistake('a plugin command', typed, 'It must be HexhandHud show or HexhandHud hide.');
});
