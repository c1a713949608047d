import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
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

function blank(name: string, width: number, height: number): File {
  const url = createCanvas(width, height).canvas.toDataURL();
  return new File([bytesOf({ name, url })], name, { type: 'image/png' });
}

function filesOf({ hp, cover }: BuiltIn): File[] {
  return [...hp, ...cover].map((png) => new File([bytesOf(png)], png.name, { type: 'image/png' }));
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
