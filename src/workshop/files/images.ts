import { parseXml } from '@rgrove/parse-xml';
import { textOf } from '../../browser/text';
import { blankCanvas, canReadPixels } from '../../ui/render/canvas';
import type { MapImage, Size } from '../../world/model/picture';
import type { Paints } from '../../world/view/paintChunk';
import { bytesOf, type StoredFile } from './fileSet';

export type Bitmap = Paints['images'][number];

/** What the workshop asks of the browser's image decoders. */
export interface ImageReader {
  /** Reads the size alone, so that a vast image is refused before it is decoded. */
  measure: (file: StoredFile) => Promise<Size>;
  decode: (file: StoredFile, image: MapImage) => Promise<Bitmap>;
}

const isVector = ({ path }: StoredFile): boolean => /\.svg$/i.test(path);

function blobOf(file: StoredFile): Blob {
  return new Blob([bytesOf(file)], { type: isVector(file) ? 'image/svg+xml' : '' });
}

function unreadable({ path }: StoredFile): Error {
  return new Error(`${path} is damaged, or is not an image that the browser can show`);
}

/** In an image element an SVG file runs no script and fetches nothing. */
function load(file: StoredFile): Promise<HTMLImageElement> {
  const url = URL.createObjectURL(blobOf(file));
  return new Promise<HTMLImageElement>((resolve, reject) => {
    const image = new Image();
    image.addEventListener('load', () => resolve(image));
    image.addEventListener('error', () => reject(unreadable(file)));
    image.src = url;
  }).finally(() => URL.revokeObjectURL(url));
}

/** An SVG file that states no size has that of its `viewBox` in Tiled. Browsers make one up. */
function viewBoxOf(svg: string): Size | undefined {
  // Only the first tag is parsed, since drawing programs put entities in the rest.
  const tag = /<svg\s[^<>]*?(?=\/?>)/.exec(svg)?.[0] ?? '<svg';
  const root = parseXml(`${tag}/>`, { ignoreUndefinedEntities: true }).root;
  const { width = '%', height = '%', viewBox = '' } = root?.attributes ?? {};
  const [, , across, down] = viewBox
    .trim()
    .split(/[\s,]+/)
    .map((length) => Math.round(Number(length)));
  const isSized = !width.endsWith('%') && !height.endsWith('%');
  return isSized || !across || !down ? undefined : { width: across, height: down };
}

function clearColour(
  context: CanvasRenderingContext2D,
  [red, green, blue]: readonly number[],
): void {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
  }
  context.putImageData(pixels, 0, 0);
}

async function decode(file: StoredFile, { width, height, colourKey }: MapImage): Promise<Bitmap> {
  try {
    // Tiled ignores colour profiles, and a colour key must match to the last bit.
    const source = isVector(file)
      ? await load(file)
      : await createImageBitmap(blobOf(file), { colorSpaceConversion: 'none' });
    if (source instanceof ImageBitmap && !colourKey) return source;
    const canvas = blankCanvas(width, height);
    const context = canvas.getContext('2d');
    context?.drawImage(source, 0, 0, width, height);
    // Pixels that the browser will not give back would turn to noise.
    if (context && colourKey && canReadPixels()) clearColour(context, colourKey);
    return canvas;
  } catch {
    throw unreadable(file);
  }
}

export const BROWSER_IMAGES: ImageReader = {
  async measure(file) {
    const { naturalWidth: width, naturalHeight: height } = await load(file);
    return (isVector(file) ? viewBoxOf(textOf(bytesOf(file))) : undefined) ?? { width, height };
  },
  decode,
};
