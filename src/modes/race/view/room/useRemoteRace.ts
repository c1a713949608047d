import { use, useLayoutEffect, useMemo } from 'react';
import type { RemoteSeat } from '../../../../launcher/roomScreen';
import { HostContext } from '../../../../ui/host';
import { createRemoteRace } from '../../model/remote/remoteRace';
import type { RaceRoomView } from '../../model/roomView';
import type { RaceEvent } from '../../model/schemas';
import type { RaceProps } from '../selectors';

/** Runs a seat's prediction on the page's clock, until the match is over. */
export function useRemoteRace(remote: RemoteSeat<RaceRoomView, RaceEvent>): RaceProps {
  const { clock, playCue } = use(HostContext);
  const race = useMemo(() => createRemoteRace(remote, playCue), [remote, playCue]);

  useLayoutEffect(() => {
    let timer = clock.setTimeout(tick, 1);
    function tick(): void {
      race.tick();
      if (race.view.get().phase !== 'over') timer = clock.setTimeout(tick, 1);
    }
    race.hear();
    const unsubscribe = remote.frame.subscribe(race.hear);
    return () => {
      unsubscribe();
      clock.clearTimeout(timer);
    };
  }, [clock, race, remote]);

  return race;
}
