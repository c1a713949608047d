// The menus that the title can do without. They come in one file, after it.
export { Arcade } from './Arcade';
export { Credits } from './Credits';
export { Ending } from './Ending';
export { Options } from './Options';
export { OptionsDialog } from './options/OptionsDialog';
export { TimeSetting } from './TimeSetting';
