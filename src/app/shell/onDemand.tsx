import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { reloadOnce } from '../address';
import { useApp } from '../appContext';
import { NOT_DOWNLOADED } from '../navigation';
import { TownStage } from '../scenes/TownStage';

/** A menu page whose script is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;

  return function OnDemand(props: Props): ReactNode {
    const { actor, go, notices } = useApp();
    const [Page, setPage] = useState(() => loaded);
    useEffect(() => {
      const { destination } = actor.getSnapshot().context;
      load().then(
        (page) => setPage(() => (loaded = page)),
        () => {
          const hasLeft = actor.getSnapshot().context.destination !== destination;
          if (hasLeft || reloadOnce()) return;
          go({ name: 'title' });
          notices.add(NOT_DOWNLOADED);
        },
      );
    }, [actor, go, notices]);
    return Page ? <Page {...props} /> : <TownStage>{null}</TownStage>;
  };
}
