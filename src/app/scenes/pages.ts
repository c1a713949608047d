// The menus that the title can do without. They come in one file, after it.
export { Arcade } from './arcade/Arcade';
export { Charms } from './Charms';
export { Credits } from './Credits';
export { Ending } from './ending/Ending';
export { Nights } from './Nights';
export { Options } from './Options';
export { OptionsDialog } from './options/OptionsDialog';
export { TimeSetting } from './TimeSetting';
