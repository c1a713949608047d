import { charmWith } from '../../../adventure/model/charms/table';
import { nameOfRun, NUMBERED_NIGHTS } from '../../../adventure/nightNames';
import type { Progress } from '../../../adventure/progress';
import { isOver, type AdventureSave, type SavedRun } from '../../../adventure/save';
import { dateOf } from '../../../adventure/tonight';
import { plural } from '../../../engine/plural';
import { formatTicks } from '../../../engine/ticks';
import { formatGold } from '../../../rules/money';
import { describePouch } from '../../../ui/pouch/words';

const NAMES = new Map(
  Object.entries({
    seed: 'Seed',
    district: 'District',
    beat: 'Stage',
    hp: 'HP',
    purse: 'Gold',
    pouch: 'Pouch',
    night: 'Night',
    perks: 'Charms',
    clues: 'Clues',
    alarms: 'Alarms',
    rounds: 'Rounds',
  } satisfies Partial<Record<keyof SavedRun, string>>),
);

export function nameInAdventure([part, field = '']: readonly string[]): string | undefined {
  return part === 'progress' ? 'Progress' : NAMES.get(field);
}

export function describeAdventure({ run }: AdventureSave): string {
  if (!run) return 'Not begun';
  if (isOver(run)) return 'Finished';
  return `District ${run.district + 1}, ${formatGold(run.purse)} gold`;
}

function itemiseProgress({ dawns, found, tonight }: Progress): Map<string, string> {
  const items = new Map<string, string>();
  for (const night of NUMBERED_NIGHTS) {
    const score = dawns[night];
    if (score !== undefined)
      items.set(`Night ${night}`, score ? plural(score, 'point') : 'Finished');
  }
  if (found.length > 0) items.set('Charms found', String(found.length));
  if (tonight) items.set('Streak', `${plural(tonight.streak, 'day')}, to ${dateOf(tonight.day)}`);
  return items;
}

export function itemiseAdventure(save: AdventureSave): Map<string, string> {
  const { run, assisted, progress, otherSlot } = save;
  if (!run) return itemiseProgress(progress);
  const items = new Map([
    ...itemiseProgress(progress),
    ['Playing', nameOfRun(run)],
    ['Seed', String(run.seed)],
    ['Time played', formatTicks(run.figures.ticks)],
    ['HP', String(run.hp)],
    ['Pouch', describePouch(run.pouch)],
  ]);
  if (run.perks.length > 0)
    items.set('Charms', run.perks.map((id) => charmWith(id).name).join(', '));
  if (assisted) items.set('Assists', 'On');
  const other = otherSlot?.run;
  if (other && !isOver(other))
    items.set('Also playing', `${nameOfRun(other)}, ${formatTicks(other.figures.ticks)} in`);
  return items;
}
