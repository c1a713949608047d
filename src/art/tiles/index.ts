// The game paints from the vector source. town.png is the same picture for the Tiled editor.
export { default as TOWN_TILES } from './town.svg';
