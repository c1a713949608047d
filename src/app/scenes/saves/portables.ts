import { formatGold } from '../../../rules/money';
import { ADVENTURE, type AdventureSave } from '../../../adventure/save';
import { BEST, type Best } from '../../../saves/best';
import { portable, type Portable } from '../../../saves/portable';
import { SETTINGS, type Settings } from '../../../saves/settings';
import type { App } from '../../createApp';

function describeSettings(settings: Settings): string {
  const chosen = new Map(Object.entries(settings));
  const changed = Object.entries(SETTINGS.initial).filter(
    ([name, initial]) => JSON.stringify(chosen.get(name)) !== JSON.stringify(initial),
  );
  return changed.length > 0 ? `${changed.length} changed` : 'Defaults';
}

function describeBest({ scores }: Best): string {
  const count = Object.keys(scores).length;
  return count > 0 ? `${count} set` : 'None';
}

function describeAdventure({ run }: AdventureSave): string {
  if (!run) return 'Not begun';
  if (run.beat === 'dawn') return 'Finished';
  return `District ${run.district + 1}, ${formatGold(run.purse)} gold`;
}

/** Every record that a saves file holds. */
export function portablesOf(app: App): Portable[] {
  return [
    portable(SETTINGS, app.settings, describeSettings),
    portable(BEST, app.best, describeBest),
    portable(ADVENTURE, app.adventure, describeAdventure),
  ];
}
