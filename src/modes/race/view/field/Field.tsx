import { shallowEqual } from '@xstate/react';
import { memo, use, type CSSProperties, type ReactNode } from 'react';
import { NIGHT_VERGE } from '../../../../art/tiles/meadow';
import { useField } from '../../../../ui/host';
import { pictureStyle } from '../../../../ui/render/pictures';
import { Playfield, ViewportContext } from '../../../../ui/render/Playfield';
import { units } from '../../../../ui/units';
import { useStore } from '../../../../ui/useStore';
import { GhostContext } from '../../../../world/view/ghost';
import styles from './Field.module.css';
import { BLOCK } from './framing';
import { GhostRacer } from './GhostRacer';
import { Ground } from './Ground';
import { RacerSprite } from './RacerSprite';
import type { RaceProps } from '../selectors';
import { Signs } from './Signs';

/** Four small pictures cost less to lay over each frame than one that fills the stage. */
const CORNERS = ['left top', 'right top', 'left bottom', 'right bottom'];

/** The leaves that frame the meadow. */
function Verge(): ReactNode {
  const { width, height } = use(ViewportContext);
  return (
    <div style={{ position: 'absolute', width: units(width), height: units(height) }}>
      {CORNERS.map((corner) => (
        <div
          key={corner}
          className={styles.verge}
          data-corner={corner}
          style={{ ...pictureStyle(NIGHT_VERGE), backgroundPosition: corner }}
        />
      ))}
    </div>
  );
}

/** The meadow by night, under a camera that keeps the people at this screen in view. */
export const Field = memo(function Field({
  view,
  seat,
}: Pick<RaceProps, 'view' | 'seat'>): ReactNode {
  const seats = useStore(view, ({ racers }) => racers.map((racer) => racer.seat), shallowEqual);
  const isFound = useStore(view, ({ found }) => found !== null);
  const ghost = use(GhostContext);
  useField('open');
  return (
    <div
      className={styles.night}
      data-found={isFound}
      style={{ '--block': BLOCK } as CSSProperties}
    >
      <Playfield snapTo={BLOCK}>
        <Ground view={view} />
        <Verge />
        {ghost && <GhostRacer view={view} seat={seat} ghost={ghost} />}
        {seats.map((one) => (
          <RacerSprite key={one} view={view} seat={one} />
        ))}
        <Signs view={view} seat={seat} />
      </Playfield>
    </div>
  );
});
