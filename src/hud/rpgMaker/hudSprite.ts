import type { HudContext } from '../model/hudMachine';
import { fadeOpacity, flashOpacity } from '../model/opacity';
import { createMemo } from '../standalone/memo';
import { barDrawing, hexagonDrawing } from '../view/art';
import { drawingBitmap, flashBitmap, standingBitmap } from './bitmaps';
import { engine, type Bitmap, type Sprite } from './engine';
import type { Settings } from './parameters';

const OPAQUE = 255;

/** All are loaded as the scene is made. The engine waits for them, so a change shows at once. */
const loadPictures = (names: string[]): (Bitmap | undefined)[] =>
  names.map((name) => (name ? engine.ImageManager.loadPicture(name) : undefined));

export interface HudSprite {
  root: Sprite;
  draw: (context: HudContext) => void;
}

/** The HUD as the engine's own sprites, for one map scene. */
export function createHudSprite(settings: Settings): HudSprite {
  const { spriteX, spriteY, spriteSize } = settings;
  const hpPictures = loadPictures(settings.hpPictures);
  const coverPictures = loadPictures(settings.coverPictures);
  const root = new engine.Sprite();
  const addLayer = (): Sprite => {
    const layer = new engine.Sprite();
    root.addChild(layer);
    return layer;
  };
  const [bar, glow, hexagon, portrait] = [addLayer(), addLayer(), addLayer(), addLayer()];
  portrait.x = Math.round(spriteX - spriteSize / 2);
  portrait.y = spriteY - spriteSize;
  const whenChanged = createMemo();

  function drawPortrait(): void {
    const [name, index] = [engine.$gamePlayer.characterName(), engine.$gamePlayer.characterIndex()];
    if (name === '' || spriteSize === 0) {
      portrait.visible = false;
      return;
    }
    const sheet = engine.ImageManager.loadCharacter(name);
    // The old costume stays until the new one has loaded.
    if (!sheet.isReady()) return;
    portrait.visible = true;
    whenChanged('costume', [name, index], () => {
      const isAlone = Boolean(engine.ImageManager.isBigCharacter(name));
      portrait.bitmap = standingBitmap(sheet, isAlone, index, spriteSize);
    });
  }

  function draw(context: HudContext): void {
    const { hp, cover, flash } = context;
    whenChanged('hp', [hp], () => {
      bar.bitmap = hpPictures[hp] ?? drawingBitmap('bar', barDrawing(hp));
    });
    whenChanged('cover', [cover], () => {
      hexagon.bitmap = coverPictures[cover] ?? drawingBitmap('hexagon', hexagonDrawing(cover));
    });
    whenChanged('flash', [hp, flash], () => {
      glow.visible = flash !== null;
      if (flash && bar.bitmap) glow.bitmap = flashBitmap(bar.bitmap, flash);
    });
    drawPortrait();
    glow.opacity = OPAQUE * flashOpacity(context);
    root.opacity = OPAQUE * fadeOpacity(context);
  }

  return { root, draw };
}
