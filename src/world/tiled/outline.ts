import type { Look } from '../model/picture';
import { readColour } from './colours';
import { LIMITS, within, withinSides } from './limits';
import {
  bodySchema,
  check,
  headerSchema,
  layerSchema,
  objectSchema,
  type Header,
  type TiledLayer,
  type TiledObject,
} from './schema';

/** What a layer is once its groups have passed down theirs. */
interface Inherited {
  look: Look;
  visible: boolean;
}

type Own<Type> = Extract<TiledLayer, { type: Type }> & Inherited & { where: string };

export type TileLayer = Own<'tilelayer'>;
export type ObjectLayer = Omit<Own<'objectgroup'>, 'objects'> & { objects: TiledObject[] };
export type Layer = TileLayer | ObjectLayer | Own<'imagelayer'>;

/** A map that has been checked, before any other file is read or any layer unpacked. */
export interface Outline extends Header {
  /** The file's, for messages. */
  name: string;
  tilesets: unknown[];
  /** From the bottom up, without groups. */
  layers: Layer[];
}

const TOP: Inherited = {
  look: { offset: { x: 0, y: 0 }, opacity: 1, tint: [1, 1, 1] },
  visible: true,
};

export function readHeader(name: string, json: unknown): Header {
  const header = check(headerSchema, json, name);
  if (header.orientation !== 'orthogonal') {
    throw new Error(`${name}: orientation is ${header.orientation}, and only orthogonal maps play`);
  }
  if (!header.infinite) withinSides(header.width, header.height, name);
  return header;
}

function inherit({ look, visible }: Inherited, layer: TiledLayer, where: string): Inherited {
  const { rgb = [255, 255, 255], alpha = 1 } = readColour(layer.tintcolor, where) ?? {};
  const share = (channel: 0 | 1 | 2): number => (look.tint[channel] * rgb[channel]) / 255;
  return {
    visible: visible && layer.visible,
    look: {
      offset: { x: look.offset.x + layer.offsetx, y: look.offset.y + layer.offsety },
      opacity: look.opacity * layer.opacity * alpha,
      tint: [share(0), share(1), share(2)],
    },
  };
}

export function readOutline(name: string, json: unknown): Outline {
  const header = readHeader(name, json);
  const body = check(bodySchema, json, name);
  within(body.tilesets.length, LIMITS.tilesets, 'tilesets', name);
  const counted = { layers: 0, objects: 0 };

  function flatten(list: unknown[], parent: Inherited): Layer[] {
    within((counted.layers += list.length), LIMITS.layers, 'layers', name);
    return list.flatMap((unchecked): Layer[] => {
      const layer = check(layerSchema, unchecked, `${name}: a layer`);
      const where = `${name}: layer "${layer.name}"`;
      const own = { ...inherit(parent, layer, where), where };
      if (layer.type === 'group') return flatten(layer.layers, own);
      if (layer.type !== 'objectgroup') return [{ ...layer, ...own }];
      within((counted.objects += layer.objects.length), LIMITS.objects, 'objects', name);
      const objects = layer.objects.map((one) => check(objectSchema, one, `${where}: an object`));
      return [{ ...layer, ...own, objects }];
    });
  }

  return { ...header, name, tilesets: body.tilesets, layers: flatten(body.layers, TOP) };
}
