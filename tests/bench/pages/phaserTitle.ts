// The least that a Phaser title could be: the same art and type, a name and a Start that works first.
import * as Phaser from 'phaser';
import '../../../src/ui/global.css';
import { BACKGROUNDS } from '../../../src/art/backgrounds';
import { RIN } from '../../../src/art/heroine';
import { OPPONENTS } from '../../../src/art/opponents';

const FIGHTERS = { rin: [RIN.sheet, 104], fox: [OPPONENTS.fox.sheet, 530] };

class Title extends Phaser.Scene {
  create() {
    const write = (text, y, size) =>
      this.add
        .text(320, y, text, { font: `600 ${size}px Fredoka` })
        .setOrigin(0.5)
        .setDepth(1);
    write('Hexhand', 80, 64);
    write('Start', 240, 24).setInteractive();
    Object.assign(this.game.canvas, { tabIndex: 0 }).focus();

    this.load.image('town', BACKGROUNDS.town);
    for (const [name, [{ url }]] of Object.entries(FIGHTERS)) this.load.image(name, url);
    this.load.once('complete', () => {
      this.add.image(320, 240, 'town');
      for (const [name, [, x]] of Object.entries(FIGHTERS)) {
        this.add.image(x, 360, name).setDisplaySize(200, 160);
      }
    });
    this.load.start();
  }
}

new Phaser.Game({
  type: Phaser.CANVAS,
  width: 640,
  height: 480,
  banner: false,
  audio: { noAudio: true },
  scene: Title,
});
