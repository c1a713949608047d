export const COSTUMES = ['courier', 'festival', 'shadow'] as const;
export type Costume = (typeof COSTUMES)[number];
