import { DEFAULT_LANTERN_RADIUS } from '../../modes/sneak';
import { SHAPES } from '../../rules/janken';
import { ALL_PIECES } from '../model/pieces';

/**
 * Tiled leaves a property out of the map while it has its default, so each default must mean what
 * a missing property does. A shape has none, and `wait`, which has two, is added by hand.
 */
const MEMBERS: Partial<Record<string, object>> = {
  route: { type: 'object', value: 0 },
  facing: { type: 'string', value: 'down' },
  wakes: { type: 'int', value: 0 },
  radius: { type: 'float', value: DEFAULT_LANTERN_RADIUS },
  shape: { type: 'string', propertyType: 'Shape', value: '' },
  text: { type: 'string', value: '' },
  script: { type: 'string', value: '' },
  once: { type: 'bool', value: true },
};

/** A project file that has Tiled offer the game's classes, each with its properties. */
export function tiledProject(): string {
  const shape = { name: 'Shape', type: 'enum', storageType: 'string', values: SHAPES };
  const classes = [...ALL_PIECES].map(([name, properties]) => ({
    name,
    type: 'class',
    useAs: ['object', 'tile'],
    color: '#fff2b134',
    members: properties.flatMap((one) => (MEMBERS[one] ? { name: one, ...MEMBERS[one] } : [])),
  }));
  const propertyTypes = [shape, ...classes].map((type, index) => ({ id: index + 1, ...type }));
  return JSON.stringify({ folders: ['.'], propertyTypes }, null, 2);
}
