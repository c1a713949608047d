import { isJammed, type Stage } from '../model/stage';

/** The first wave teaches one thing at a time, and each line goes once she has done it. */
export function lessonFor(stage: Stage): string | null {
  const { wave, tally, chord, board } = stage;
  if (wave > 1 || board.changesAt === Infinity) return null;
  if (isJammed(stage) && tally.jams <= 3) return 'Jammed! Only lit numbers fire';
  if (tally.shots < 2)
    return chord ? 'Press every lit number to fire' : 'Press a lit number to fire';
  if (!stage.cannon.hasMoved) return 'Steer left and right';
  return tally.piercers < 2 && !chord ? 'Clear two or three: the last shot pierces' : null;
}
