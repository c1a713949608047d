import { use, useEffect, useState } from 'react';
import { HostContext } from '../../../../ui/host';

/** How long a choice is shown unconfirmed. It is longer than any playable round trip. */
const TRUST_TICKS = 90;

/** Shows a choice before the server agrees to it, so that a quick second press builds on the first. */
export function useChoice<Value>(
  agreed: Value,
  send: (value: Value) => void,
): [Value, (value: Value) => void] {
  const { clock } = use(HostContext);
  const [draft, setDraft] = useState<Value>();

  useEffect(() => {
    if (draft === undefined) return undefined;
    const timer = clock.setTimeout(() => setDraft(undefined), TRUST_TICKS);
    return () => clock.clearTimeout(timer);
  }, [clock, draft]);

  function choose(value: Value): void {
    setDraft(value);
    send(value);
  }

  return [draft ?? agreed, choose];
}
