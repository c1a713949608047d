import { rowsOf, type Mark } from '../../../adventure/model/marks';
import { nameOfRun } from '../../../adventure/nightNames';
import type { FirstTry } from '../../../adventure/progress';
import { rankOf } from '../../../adventure/ranks';
import { formatTicks } from '../../../engine/ticks';
import type { Outcome } from '../../../rules/janken';
import { formatGold } from '../../../rules/money';
import { formatRoute } from '../../routes';
import type { RunFigures } from '../../scene';

interface Part {
  name: string;
  figure: string | number;
  points: number;
}

export interface Report {
  run: RunFigures;
  isAssisted: boolean;
  /** The try that counted on this run's date, if this is a Tonight's run and there was one. */
  firstTry: FirstTry | undefined;
}

/** The figures that make up the score: first those that earn points, then those that cost them. */
export function partsOf({ parts, ...run }: RunFigures): Part[] {
  // A run scores a least sum for each rival beaten. This part makes the others add up to it.
  const topUp = run.score - Object.values(parts).reduce((sum, points) => sum + points);
  return [
    { name: 'Rivals', figure: run.rivals, points: parts.rival },
    { name: 'Dawn', figure: run.sawDawn ? 'Seen' : 'No', points: parts.dawn },
    { name: 'Races', figure: run.races ?? 0, points: parts.race },
    { name: 'Chain', figure: run.chain ?? 0, points: parts.chain },
    { name: 'Gold', figure: formatGold(run.purse), points: parts.gold },
    { name: 'Time', figure: formatTicks(run.ticks), points: parts.second },
    { name: 'Alarms', figure: run.alarms, points: parts.alarm },
    { name: 'HP lost', figure: run.hpLost, points: parts.hp },
    { name: 'Falls', figure: run.falls, points: parts.fall },
    ...(topUp > 0 ? [{ name: 'Top-up', figure: `to ${run.score}`, points: topUp }] : []),
  ];
}

export function roundsOf({ win, draw, loss }: Record<Outcome, number>): string {
  return `Rounds: ${win} won, ${draw} drawn, ${loss} lost`;
}

function standingOf({ run, firstTry }: Report): string {
  if (run.night !== 'tonight') return `Seed: ${run.seed}`;
  if (!firstTry) return 'for practice';
  return `First try: ${firstTry.score}, Streak: ${firstTry.streak}`;
}

/** The line under the score, which says what was played. */
export function footnoteOf(report: Report): string {
  const assists = report.isAssisted ? ['Assists: On'] : [];
  return [nameOfRun(report.run), standingOf(report), ...assists].join(', ');
}

/** Chat programs draw these. The game's own screens draw the grid themselves. */
const SQUARES: Record<Mark, string> = { clean: '🟩', scraped: '🟨', fell: '🟥' };
const squareOf = (mark: Mark | null): string => (mark ? SQUARES[mark] : '⬛');

const FATES: Record<FirstTry['state'], string> = {
  dawn: 'I saw the dawn',
  dark: 'the lanterns went out',
  left: 'I gave up',
  playing: 'I am still out',
};

/** A few lines that give away nothing of the night. Tonight's run tells of its first try. */
export function messageOf({ run, isAssisted, firstTry }: Report): string {
  const { night, seed } = run;
  const { score, marks } = firstTry ?? run;
  const state = firstTry?.state ?? (run.sawDawn ? 'dawn' : 'dark');
  const title = nameOfRun(run).toLowerCase() + (firstTry ? ', first try' : '');
  const notes = [
    firstTry && `Streak: ${firstTry.streak}.`,
    night === 'tonight' && !firstTry && 'Practice.',
    (firstTry ? firstTry.assisted : isAssisted) && 'Assists: On.',
  ].filter(Boolean);
  const { origin, pathname } = window.location;
  const route = formatRoute({ name: 'adventure', seed, ...(night !== 1 && { night }) });
  return [
    `Hexhand, ${title}: ${FATES[state]}.`,
    [`Score: ${score}, rank ${rankOf(score).letter}.`, ...notes].join(' '),
    ...rowsOf(marks).map((row) => `${row.marks.map(squareOf).join('')} ${row.name}`),
    `Play the same night: ${origin}${pathname}${route}`,
  ].join('\n');
}
