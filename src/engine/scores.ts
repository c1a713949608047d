/** A result under a name such as `wager`. Higher is better. */
export interface Score {
  name: string;
  value: number;
}

export type Scores = Partial<Record<string, number>>;
