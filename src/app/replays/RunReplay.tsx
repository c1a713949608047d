import { useState, type ReactNode } from 'react';
import { Refusal } from '../../engine/refusal';
import type { Recorded } from '../../launcher/replayRules';
import { fit, type Fitted } from '../../replay/format/fit';
import { readLink } from '../../replay/format/link';
import { join } from '../../replay/model/join';
import { ShareDialog } from '../../replay/view/ShareDialog';
import { Button } from '../../ui/Button';
import { useEscape } from '../../ui/host';
import { useApp } from '../appContext';
import { useWatch } from './offering';

/** The button at a run's ending that offers its replay, from the parts that were stored. */
export function RunReplay({ log = '', earlier }: Recorded): ReactNode {
  const { notices } = useApp();
  const watch = useWatch();
  const [offer, setOffer] = useState<Fitted>();
  const close = (): void => setOffer(undefined);

  function open(): void {
    try {
      setOffer(fit(join(earlier ? readLink(earlier) : undefined, readLink(log))));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notices.add('The recording of this run is damaged, so it has no replay.');
    }
  }

  useEscape(offer === undefined ? undefined : close);

  return (
    <>
      <Button onPress={open}>Replay</Button>
      {offer && <ShareDialog {...offer} onWatch={() => watch(offer)} onClose={close} />}
    </>
  );
}
