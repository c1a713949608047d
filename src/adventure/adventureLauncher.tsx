import type { Store } from '../engine/store';
import { defineLauncher, type Ending, type Launcher } from '../launcher/launcher';
import { replay } from './adventureReplay';
import { adventure, type AdventureView } from './game';
import { LATEST } from './model/edition';
import { partsOfScore, rivalsBeaten, scoreOf, type ScoreParts } from './model/score';
import type { Deal } from './nightNames';
import { isOver, type SavedRun } from './save';
import { AdventureScreen, type Screens } from './view/AdventureScreen';
import { HowToPlay } from './view/HowToPlay';
import { RunNotes } from './view/RunNotes';

/** What the ending shows of a run. */
export type RunFigures = SavedRun['figures'] &
  Pick<SavedRun, 'seed' | 'night' | 'district' | 'purse' | 'perks' | 'marks'> & {
    sawDawn: boolean;
    rivals: number;
    score: number;
    parts: ScoreParts;
  };

export interface RunEndingScene extends Ending {
  run?: RunFigures;
}

export function figuresOf(journey: SavedRun): RunFigures {
  const { beat, seed, night, district, purse, perks, marks, figures } = journey;
  const scored = { score: scoreOf(journey), parts: partsOfScore(journey) };
  const reached = { sawDawn: beat === 'dawn', rivals: rivalsBeaten(journey) };
  return { seed, night, district, purse, perks, marks, ...reached, ...scored, ...figures };
}

/** The app hands in the modes' screens, because a mode's index.ts exports only its rules. */
export function adventureLauncher(screens: Screens): Launcher {
  return defineLauncher({
    game: adventure,
    Screen: (props) => <AdventureScreen {...props} screens={screens} />,
    // The adventure's matches are never timed, so the untimed option is not an assist here.
    setup: ({ shakeMs, harmless }) => ({ shakeMs, harmless, night: 1, edition: LATEST }),
    // This is the adventure's overall best. Each night's best score is kept with the progress.
    score: (journey) => ({
      name: 'adventure',
      value: journey.night === 1 ? rivalsBeaten(journey) : 0,
    }),
    sceneAfter: (journey): RunEndingScene | ({ name: 'adventure' } & Deal) =>
      isOver(journey)
        ? { name: 'ending', tally: journey.figures, run: figuresOf(journey) }
        : { name: 'adventure', night: journey.night, seed: journey.seed },
    replay,
    Help: HowToPlay,
    PauseNotes: ({ view }: { view: Store<AdventureView> }) => (
      <RunNotes journey={view.get().journey} />
    ),
  });
}
