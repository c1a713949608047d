import type { Look } from '../model/picture';
import type { LayerLabels } from '../model/tileMap';
import { readColour } from './colours';
import { LIMITS, within, withinSides } from './limits';
import { nameUnchecked } from './refusals';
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
  labels: LayerLabels;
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
  /** The layers from the bottom up, without groups. */
  layers: Layer[];
}

const TOP: Inherited = {
  look: { offset: { x: 0, y: 0 }, opacity: 1, tint: [1, 1, 1] },
  visible: true,
  labels: { names: [], properties: {} },
};

export function readHeader(name: string, json: unknown): Header {
  const header = check(headerSchema, json, name);
  if (header.orientation !== 'orthogonal') {
    throw new Error(`${name}: orientation is ${header.orientation}, and only orthogonal maps play`);
  }
  if (!header.infinite) withinSides(header.width, header.height, name);
  return header;
}

function resumeSearch(
  { look, visible, labels }: Inherited,
  layer: TiledLayer,
  where: string,
): Inherited {
  const { rgb = [255, 255, 255], alpha = 1 } = readColour(layer.tintcolor, where) ?? {};
  const share = (channel: 0 | 1 | 2): number => (look.tint[channel] * rgb[channel]) / 255;
  return {
    visible: visible && layer.visible,
    labels: {
      names: [layer.name, layer.class ?? '', ...labels.names].filter(Boolean),
      properties: { ...labels.properties, ...layer.properties },
    },
    look: {
      offset: { x: look.offset.x + layer.offsetx, y: look.offset.y + layer.offsety },
      opacity: look.opacity * layer.opacity * alpha,
      tint: [share(0), share(1), share(2)],
    },
  };
}

/** Old maps have no ids. Tiled gives their objects the next free ones, and so does this. */
function numberObjects(layers: readonly Layer[]): void {
  const objects = layers.flatMap((layer) => (layer.type === 'objectgroup' ? layer.objects : []));
  let last = objects.reduce((most, { id = 0 }) => Math.max(most, id), 0);
  for (const object of objects) object.id ||= last += 1;
}

export function readOutline(name: string, json: unknown): Outline {
  const header = readHeader(name, json);
  const body = check(bodySchema, json, name);
  within(body.tilesets.length, LIMITS.tilesets, 'tilesets', name);
  const counted = { layers: 0, objects: 0 };

  function flatten(list: unknown[], parent: Inherited): Layer[] {
    within((counted.layers += list.length), LIMITS.layers, 'layers', name);
    return list.flatMap((unchecked): Layer[] => {
      const where = `${name}: ${nameUnchecked('layer', unchecked)}`;
      const layer = check(layerSchema, unchecked, where);
      const own = { ...resumeSearch(parent, layer, where), where };
      if (layer.type === 'group') return flatten(layer.layers, own);
      if (layer.type !== 'objectgroup') return [{ ...layer, ...own }];
      within((counted.objects += layer.objects.length), LIMITS.objects, 'objects', name);
      const objects = layer.objects.map((one) =>
        check(objectSchema, one, `${where}: ${nameUnchecked('object', one)}`),
      );
      return [{ ...layer, ...own, objects }];
    });
  }

  const layers = flatten(body.layers, TOP);
  numberObjects(layers);
  return { ...header, name, tilesets: body.tilesets, layers };
}
