import { isJammed, type Stage } from '../model/arena';

/** The first wave teaches one thing at a time, and each line goes once she has done it. */
export function lessonFor(stage: Stage): string | null {
  const { wave, tally, chord, board } = stage;
  if (wave > 1 || board.changesAt === Infinity) return null;
  if (isJammed(stage) && tally.jams <= 3) return 'Jammed! Only lit {trigger}s fire';
  if (tally.shots < 2)
    return chord ? 'Press every lit {trigger} to fire' : 'Press a lit {trigger} to fire';
  if (!stage.cannon.hasMoved) return 'Steer left and right';
  return tally.piercers < 2 && !chord ? 'Clear two or three: the last shot pierces' : null;
}
