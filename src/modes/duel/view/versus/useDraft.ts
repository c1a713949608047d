import { use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { TICKS_PER_SECOND } from '../../../../engine/ticks';
import { HostContext } from '../../../../ui/host';

/** A dragged slider changes on every frame, which a room would take for a flood. */
const QUIET_TICKS = 6;
/** After this many ticks the server has answered, and its value is shown again. */
const ANSWER_TICKS = 2 * TICKS_PER_SECOND;

export interface Draft<Value> {
  shown: Value;
  change: (value: Value) => void;
  /** Sends a change now, without waiting for more. */
  flush: () => void;
}

/** Shows a change to a server's value at once, and sends it when the changes pause. */
export function useDraft<Value>(served: Value, send?: (value: Value) => void): Draft<Value> {
  const { clock } = use(HostContext);
  const [draft, setDraft] = useState<Value>();
  const unsent = useRef<Value>(undefined);

  function change(value: Value): void {
    unsent.current = value;
    setDraft(value);
  }

  function flush(): void {
    if (unsent.current !== undefined) send?.(unsent.current);
    unsent.current = undefined;
  }

  const flushLater = useEffectEvent(flush);
  useEffect(() => {
    if (draft === undefined) return undefined;
    const timers = [
      clock.setTimeout(() => flushLater(), QUIET_TICKS),
      clock.setTimeout(() => setDraft(undefined), ANSWER_TICKS),
    ];
    return () => timers.forEach(clock.clearTimeout);
  }, [clock, draft]);

  return { shown: draft ?? served, change, flush };
}
