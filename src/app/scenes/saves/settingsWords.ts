import { BINDINGS, inputOf } from '../../../input/bindings';
import { nameOf } from '../../../input/names';
import { COMMAND_TITLES, LAYOUT_TITLES } from '../../../input/rebind';
import { SETTING_NAMES, SETTINGS, type Settings } from '../../../saves/settings';
import { MOTION_NAMES } from '../options/motionNames';

const onOrOff = (isOn: boolean): string => (isOn ? 'on' : 'off');

export function itemiseSettings(settings: Settings): Map<string, string> {
  const shown: Record<Exclude<keyof Settings, 'remap'>, string> = {
    shakeMs: `${settings.shakeMs} ms`,
    muted: onOrOff(!settings.muted),
    effectsVolume: `${settings.effectsVolume}%`,
    musicVolume: `${settings.musicVolume}%`,
    chord: onOrOff(settings.chord),
    motion: MOTION_NAMES[settings.motion],
    flashes: onOrOff(settings.flashes),
    highContrast: onOrOff(settings.highContrast),
    largeText: onOrOff(settings.largeText),
    speed: `${settings.speed}%`,
    untimed: onOrOff(!settings.untimed),
    harmless: onOrOff(!settings.harmless),
  };
  const items = new Map<string, string>();
  for (const [field, text] of Object.entries(shown)) {
    items.set(SETTING_NAMES.get(field) ?? field, text);
  }
  for (const binding of BINDINGS) {
    const name = `${LAYOUT_TITLES[binding.layout]}: ${COMMAND_TITLES[binding.command]}`;
    items.set(name, nameOf(inputOf(binding, settings.remap)));
  }
  return items;
}

export function describeSettings(settings: Settings): string {
  const defaults = itemiseSettings(SETTINGS.initial);
  const changed = [...itemiseSettings(settings)].filter(
    ([name, text]) => text !== defaults.get(name),
  );
  return changed.length > 0 ? `${changed.length} changed` : 'Defaults';
}
