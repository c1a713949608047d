import type { Meta, StoryObj } from '@storybook/react-vite';
import { strFromU8, unzipSync } from 'fflate';
import { expect, fireEvent, spyOn, waitFor, within } from 'storybook/test';
import { bytesOf, drawBuiltIn, type BuiltIn } from './builtIn';
import { createCanvas, readPicture } from './picture';
import { Studio } from './Studio';

export default {
  title: 'HUD/Your own art',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen', controls: { disable: true } },
  loaders: async () => ({ builtIn: await drawBuiltIn() }),
  render: (_, { loaded }) => <Studio builtIn={loaded.builtIn} />,
} satisfies Meta;

const PATIENCE = { timeout: 30_000 };

function blank(name: string, width: number, height: number, type = 'image/png'): File {
  const url = createCanvas(width, height).canvas.toDataURL(type);
  return new File([bytesOf({ url })], name, { type });
}

function filesOf({ hp, cover }: BuiltIn): File[] {
  return [...hp, ...cover].map((png) => new File([bytesOf(png)], png.name, { type: 'image/png' }));
}

/** Runs `press`, and returns the files of the zip that it would have saved. */
async function savedBy(press: () => Promise<void>): Promise<Record<string, Uint8Array>> {
  const save = spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  try {
    await press();
    await waitFor(() => expect(save).toHaveBeenCalled(), PATIENCE);
    const reply = await fetch((save.mock.contexts[0] as HTMLAnchorElement).href);
    return unzipSync(new Uint8Array(await reply.arrayBuffer()));
  } finally {
    save.mockRestore();
  }
}

export const DropAndExport: StoryObj = { tags: ['!test'] };

export const MistakesExplained: StoryObj = {
  async play({ canvas, canvasElement, userEvent, loaded }) {
    const files = filesOf(loaded.builtIn);
    const [empty = blank('', 1, 1)] = files;
    const exported = await readPicture(empty);
    if (typeof exported === 'string') throw new Error(exported);
    await expect(exported).toMatchObject({ width: 640, height: 480 });
    const ends = [79, 80, 219, 220].map((x) => exported.isClearAt(x, 39));
    await expect(ends).toEqual([true, false, false, true]);
    await expect(new Set(loaded.builtIn.hp.map(({ url }: { url: string }) => url)).size).toBe(6);

    const chooser = canvas.getByLabelText('Choose files');
    await userEvent.upload(chooser, [...files.toReversed(), blank('Actor1.png', 576, 384)]);
    await userEvent.click(await canvas.findByRole('button', { name: 'Character 6' }, PATIENCE));
    await userEvent.click(canvas.getByRole('button', { name: 'Hit' }));

    await userEvent.upload(chooser, [
      blank('hp-2.png', 320, 240),
      new File([empty.slice(0, empty.size / 2)], 'hp-0.png', { type: 'image/png' }),
      new File(['Remember the moon'], 'notes.txt'),
    ]);
    const alert = canvas.getByRole('alert');
    await waitFor(() => expect(alert).toHaveTextContent('hp-2.png is 320x240'), PATIENCE);
    await expect(alert).toHaveTextContent('hp-0.png is damaged');
    await expect(alert).toHaveTextContent('notes.txt is not an image');

    const matches = within(canvas.getByRole('region', { name: 'HP' })).getAllByRole('listitem');
    await expect(matches[2]).toHaveTextContent('2 HP hp-2.png');
    const onStage = canvasElement.querySelector('img:not([hidden])');
    await expect(onStage).toHaveAttribute('src', loaded.builtIn.hp[4].url);
  },
};

export const PlacedAndDownloaded: StoryObj = {
  async play({ canvas, userEvent, loaded }) {
    const moons = [1, 2, 3].map((at) => blank(`月 #${at}.webp`, 640, 480, 'image/webp'));
    await userEvent.upload(canvas.getByLabelText('Choose files'), moons);
    await canvas.findByText(/Still built in: HP, Character\./, {}, PATIENCE);
    const repainted = blank('hp-5.png', 640, 480);
    await userEvent.upload(canvas.getByLabelText('Choose files'), repainted);
    await canvas.findByText(/Still built in: HP \(5 of its 6\), Character\./, {}, PATIENCE);

    const handle = canvas.getByRole('button', { name: 'Move the sprite, now at 42, 78' });
    const unit = (handle.parentElement?.getBoundingClientRect().width ?? 0) / 640;
    const mouse = { pointerId: 1, isPrimary: true };
    await fireEvent.pointerDown(handle, mouse);
    await fireEvent.pointerMove(handle, { ...mouse, clientX: 100 * unit });
    await fireEvent.lostPointerCapture(handle, mouse);
    await fireEvent.pointerMove(handle, { ...mouse, clientX: 200 * unit });
    handle.focus();
    await userEvent.keyboard('{ArrowRight}{Shift>}{ArrowDown}{/Shift}');
    await userEvent.tripleClick(canvas.getByLabelText('Size'));
    await userEvent.keyboard('60');

    const button = canvas.getByRole('button', { name: 'Download my HUD' });
    const files = await savedBy(() => userEvent.click(button));
    const textOf = (path: string): string => strFromU8(files[path] ?? new Uint8Array(), true);
    await expect(Object.keys(files)).toHaveLength(14);
    await expect(files['img/pictures/hp-3.png']).toEqual(bytesOf(loaded.builtIn.hp[3]));
    const repaintedBytes = new Uint8Array(await repainted.arrayBuffer());
    await expect(files['img/pictures/hp-5.png']).toEqual(repaintedBytes);
    await expect(textOf('img/pictures/cover-1.png').slice(1, 4)).toBe('PNG');
    await expect(textOf('index.html')).toContain('spriteAt: { x: 143, y: 88 },\n  spriteSize: 60');
    await expect(textOf('js/plugins/HexhandHud.js')).toContain('"SpriteY": "88"');
    await expect(textOf('hud.js')).toContain('as mountHud');
  },
};
