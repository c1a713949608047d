// The menus that the title can do without. They come in one file, after it.
export { Credits } from './Credits';
export { Options } from './Options';
export { OptionsDialog } from './options/OptionsDialog';
export { TimeSetting } from './TimeSetting';
