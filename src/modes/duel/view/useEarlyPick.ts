import { use, useEffectEvent, useLayoutEffect, useState } from 'react';
import { SHAPES, type Shape } from '../../../rules/janken';
import { HostContext } from '../../../ui/host';
import { wantedBy } from '../model/turning';
import type { RoundEvent } from '..';

export interface Picking {
  selected: Shape;
  canPick: boolean;
  send: (event: RoundEvent) => void;
}

interface PickingFromPouch extends Picking {
  /** The shape that the player has just asked for, but does not hold. */
  lacking: Shape | undefined;
}

/** The rules take a pick only in the shake, so one made in the countdown is kept until then. */
export function useEarlyPick(
  { phase, selected }: { phase: string; selected: Shape },
  send: Picking['send'],
  held: readonly Shape[] = SHAPES,
): PickingFromPouch {
  const { playCue } = use(HostContext);
  const [early, setEarly] = useState<Shape>();
  const [lacking, setLacking] = useState<Shape>();
  const isCounting = phase === 'countdown';
  const canPick = isCounting || phase === 'shake';
  const shown = (isCounting && early) || selected;
  if (early && !canPick) setEarly(undefined);
  if (lacking && !canPick) setLacking(undefined);

  const handOver = useEffectEvent(() => {
    if (early) send({ type: 'pick', shape: early });
  });
  useLayoutEffect(() => {
    if (phase === 'shake') handOver();
  }, [phase]);

  function keep(event: RoundEvent): void {
    if (event.type === 'throw') return;
    const wanted = wantedBy(event, shown, held);
    if (held.includes(wanted)) setEarly(wanted);
    playCue(held.includes(wanted) ? 'select' : 'refuse');
  }

  function take(event: RoundEvent): void {
    setLacking(event.type === 'pick' && !held.includes(event.shape) ? event.shape : undefined);
    if (isCounting) keep(event);
    else send(event);
  }

  return { selected: shown, canPick, lacking, send: take };
}
