import type { ReactNode } from 'react';
import { GREAT, GREAT_CELL, SHAPED, SHAPED_CELL } from '../../../../art/props/shaped';
import type { Store } from '../../../../engine/store';
import type { BattleView } from '../../model/battle';
import { confettiFigures, fireworkFigures, linkFigures } from './chainFigures';
import { Counters } from './Counters';
import { chainsIn } from './figures';
import { Ribbons } from './Ribbons';
import { Sight } from './Sight';
import {
  greatFigures,
  omenFigures,
  shotFigures,
  spiritFigures,
  tokenFigures,
} from './spiritFigures';
import { Sprites } from './Sprites';

/** The formation moves as a layer, so a spirit that keeps its place in it is not drawn again. */
const FORMATION = {
  swayIn: (view: BattleView): number => chainsIn(view)?.rack.x ?? 0,
  driftIn: (view: BattleView): number => chainsIn(view)?.rack.y ?? 0,
};

/** The shaped spirits, the shots, and all that a chain sets off. */
export function ChainSky({ view }: { view: Store<BattleView> }): ReactNode {
  const small = { view, sheet: SHAPED, cell: SHAPED_CELL };
  const large = { view, sheet: GREAT, cell: GREAT_CELL };
  return (
    <>
      <Sight view={view} />
      <Sprites {...small} figuresIn={confettiFigures} />
      <Ribbons view={view} />
      <Sprites {...large} entity="alien" figuresIn={greatFigures} />
      <Sprites {...small} {...FORMATION} entity="alien" figuresIn={spiritFigures} />
      <Sprites {...small} figuresIn={omenFigures} />
      <Sprites {...small} figuresIn={linkFigures} />
      <div className="flash">
        <Sprites {...large} figuresIn={fireworkFigures} />
      </div>
      <Sprites {...small} entity="shot" figuresIn={shotFigures} />
      <Sprites {...small} figuresIn={tokenFigures} />
      <Counters view={view} />
    </>
  );
}
