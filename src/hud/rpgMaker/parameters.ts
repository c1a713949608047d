import { SPRITE_AT, SPRITE_SIZE } from '../view/art';

export const HP_PICTURES = ['Hp0', 'Hp1', 'Hp2', 'Hp3', 'Hp4', 'Hp5'] as const;
export const COVER_PICTURES = ['CoverNone', 'CoverHalf', 'CoverFull'] as const;
export const LARGEST_SPRITE = 480;

type PictureName = (typeof HP_PICTURES | typeof COVER_PICTURES)[number];

/** The editor passes every parameter as text. With no picture named, the built-in art is drawn. */
export const DEFAULT_PARAMETERS = {
  HpOffset: '1',
  CoverVariable: '1',
  CoverFromTerrain: 'true',
  ShownAtStart: 'true',
  SpriteX: String(SPRITE_AT.x),
  SpriteY: String(SPRITE_AT.y),
  SpriteSize: String(SPRITE_SIZE),
};

export type PluginParameters = typeof DEFAULT_PARAMETERS & Partial<Record<PictureName, string>>;
type Name = keyof PluginParameters;

export interface Settings {
  hpPictures: string[];
  coverPictures: string[];
  hpOffset: number;
  /** 0 is the editor's "None". */
  coverVariable: number;
  coverFromTerrain: boolean;
  shownAtStart: boolean;
  spriteX: number;
  spriteY: number;
  spriteSize: number;
}

/** Makes an error for the engine's screen. MV shows its message as HTML, so no tag may be in it. */
export function mistake(what: string, typed: string, advice: string): Error {
  return new Error(`HexhandHud: ${what} is "${typed.replace(/[<>&]/g, '?')}". ${advice}`);
}

const unquoted = (text: string): string => text.trim().replace(/^["'“‘](.*)["'”’]$/, '$1');

/** NFKC turns the wide letters and digits of a Japanese keyboard into plain ones. */
export const plain = (text: string): string => unquoted(text.normalize('NFKC')).toLowerCase();

/** The engine adds the folder and the extension itself, but people often type them. */
function pictureName(text: string): string {
  return unquoted(text)
    .replace(/\\/g, '/')
    .replace(/^(.*\/)?img\/pictures\//i, '')
    .replace(/\.png$/i, '');
}

/** Reads the parameters that the editor stored. One that is missing takes its default. */
export function readSettings(
  stored: Partial<Record<Name, string>>,
  defaults: PluginParameters,
): Settings {
  const textOf = (name: Name): string => String(stored[name] ?? '').trim() || defaults[name] || '';

  function whole(name: Name, least: number, most: number): number {
    // The editor lists a variable as "#0001", and a place is often typed with "px".
    const digits = /^#?([+-]?\d+)(?:[.,]0+)?\s*(?:px)?$/.exec(plain(textOf(name)))?.[1];
    const value = Number(digits);
    if (value >= least && value <= most) return value;
    const advice = `It must be a whole number from ${least} to ${most}.`;
    throw mistake(`the parameter ${name}`, textOf(name), advice);
  }

  function isOn(name: Name): boolean {
    const word = plain(textOf(name));
    if (/^(true|on|yes|1)$/.test(word)) return true;
    if (/^(false|off|no|0)$/.test(word)) return false;
    throw mistake(`the parameter ${name}`, textOf(name), 'It must be true or false.');
  }

  // A picture that was cleared stays cleared, unlike a number.
  const picture = (name: Name): string => pictureName(stored[name] ?? defaults[name] ?? '');

  return {
    hpPictures: HP_PICTURES.map(picture),
    coverPictures: COVER_PICTURES.map(picture),
    hpOffset: whole('HpOffset', 0, 9999),
    coverVariable: whole('CoverVariable', 0, 5000),
    coverFromTerrain: isOn('CoverFromTerrain'),
    shownAtStart: isOn('ShownAtStart'),
    spriteX: whole('SpriteX', 0, 9999),
    spriteY: whole('SpriteY', 0, 9999),
    spriteSize: whole('SpriteSize', 0, LARGEST_SPRITE),
  };
}
