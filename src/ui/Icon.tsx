import type { ReactNode } from 'react';

const SPEAKER = 'M4 10v4h3l4 4V6l-4 4z';

export const ICONS = {
  pause: 'M8 6v12h1V6zM15 6v12h1V6z',
  play: 'M8 6l10 6l-10 6z',
  again: 'M6 6v12M18 6l-9 6l9 6z',
  sound: `${SPEAKER}M15 9.5q2 2.5 0 5q2-2.5 0-5M18 6.5q4.5 5.5 0 11q4.5-5.5 0-11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  more: 'M5 12h1v-1H5zM11.5 12h1v-1h-1zM18 12h1v-1h-1z',
  close: 'M7 7l10 10M17 7L7 17',
} as const;

export function Icon({ name }: { name: keyof typeof ICONS }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" width="1.2em" height="1.2em" aria-hidden>
      <path
        d={ICONS[name]}
        fill="currentColor"
        stroke="currentColor"
        strokeWidth={2}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
