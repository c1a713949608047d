import type { ReactNode } from 'react';
import { COSTUME_SHEETS } from '../../art/heroine/costumes';
import { COSTUMES, type Costume } from '../../rules/costumes';
import { frameStyle } from './Sprite';

/** The player's standing sprite. Every costume is mounted, so a change need not wait for a file. */
export function Portrait({ costume }: { costume: Costume }): ReactNode {
  return COSTUMES.map((name) => (
    <span
      key={name}
      data-costume={name}
      style={{
        position: 'absolute',
        inset: 0,
        visibility: name === costume ? 'inherit' : 'hidden',
        ...frameStyle(COSTUME_SHEETS[name], 'down-still'),
      }}
    />
  ));
}
