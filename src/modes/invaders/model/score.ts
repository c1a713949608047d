export const CLEAR_SCORE = 0;

export function addPoints(score: number, points: number): number {
  return score + points;
}

export function takePoints(score: number, points: number): number {
  return Math.max(CLEAR_SCORE, score - points);
}
