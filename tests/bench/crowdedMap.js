// A large town for the benchmark: the harbour, laid five times across and five times down.
import harbour from '../../src/modes/sneak/districts/harbour.json' with { type: 'json' };

const COPIES = 5;
const TILE = 32;
const IDS_A_COPY = 1000;

function tiled({ data, width, height, ...layer }) {
  const cells = Array.from({ length: data.length * COPIES ** 2 }, (_, cell) => {
    const [x, y] = [cell % (width * COPIES), Math.floor(cell / (width * COPIES))];
    return data[(y % height) * width + (x % width)];
  });
  return { ...layer, width: width * COPIES, height: height * COPIES, data: cells };
}

function copied(object, copy) {
  const renumbered = (id) => id + copy * IDS_A_COPY;
  return {
    ...object,
    id: renumbered(object.id),
    x: object.x + (copy % COPIES) * harbour.width * TILE,
    y: object.y + Math.floor(copy / COPIES) * harbour.height * TILE,
    properties: object.properties?.map((one) =>
      one.type === 'object' ? { ...one, value: renumbered(one.value) } : one,
    ),
  };
}

/** The harbour has 8 guards, so all 25 copies have 200. Only the first `guarded` copies get theirs. */
export function crowdedMap(guarded = COPIES ** 2) {
  const layers = harbour.layers.map((layer) => {
    if (layer.data) return tiled(layer);
    if (layer.name !== 'guards') return layer;
    const copies = Array.from({ length: guarded }, (_, copy) => copy);
    return {
      ...layer,
      objects: copies.flatMap((copy) => layer.objects.map((one) => copied(one, copy))),
    };
  });
  return { ...harbour, width: harbour.width * COPIES, height: harbour.height * COPIES, layers };
}
