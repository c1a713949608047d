import type { ReactNode } from 'react';
import type { SeatProps } from '../../../engine/seat';
import { useStore } from '../../../ui/useStore';
import type { SneakEvent } from '../model/events';
import type { SneakView } from '../model/sneakView';
import { DistrictPicker } from './DistrictPicker';
import { SneakResults } from './SneakResults';
import { SneakScreen, type SneakScreenProps } from './SneakScreen';

type ArcadeScreenProps = SeatProps<SneakView, SneakEvent> & Pick<SneakScreenProps, 'Gambler'>;

/** Adds the Arcade's district picker and results to the map. */
export function ArcadeScreen(props: ArcadeScreenProps): ReactNode {
  const { view, send } = props;
  const districts = useStore(view, (now) => now.districts);
  const chosen = useStore(view, (now) => now.chosen);
  const start = (district: number): void => send({ type: 'start', district });
  const menus = {
    picker: <DistrictPicker districts={districts} chosen={chosen} onStart={start} />,
    results: <SneakResults view={view} send={send} />,
    onStart: () => start(chosen),
  };
  return <SneakScreen {...props} menus={menus} />;
}
