import { useMemo, type ComponentProps, type ComponentType, type ReactNode } from 'react';
import {
  toObserver,
  type ActorRefFrom,
  type AnyStateMachine,
  type EventObject,
  type Observer,
  type SnapshotFrom,
} from 'xstate';
import type { Schema } from '../engine/fields';
import { gameOf, type ProgressOf } from '../engine/game';
import type { Launcher } from './launcher';

type Adapted<Machine extends AnyStateMachine> = Launcher<
  Machine,
  EventObject,
  SnapshotFrom<Machine>
>;

/** The first release's form of a launcher: a bare machine, and a view that reads its actor. */
export interface MachineLauncher<Machine extends AnyStateMachine> extends Omit<
  Adapted<Machine>,
  'game' | 'Screen' | 'replay'
> {
  machine: Machine;
  View: ComponentType<{ actor: ActorRefFrom<Machine>; onRestart: () => void }>;
  progress: Schema<ProgressOf<Machine>>;
}

/** Runs the machine in a session, and gives its view as much of an actor as `useSelector` needs. */
export function fromMachineLauncher<Machine extends AnyStateMachine>({
  machine,
  View,
  progress,
  ...rest
}: MachineLauncher<Machine>): Adapted<Machine> {
  function Screen({
    view,
    send,
    onRestart,
  }: ComponentProps<Adapted<Machine>['Screen']>): ReactNode {
    const actor = useMemo(
      () => ({
        send,
        getSnapshot: view.get,
        subscribe: (observer: Observer<SnapshotFrom<Machine>>) => ({
          unsubscribe: view.subscribe(() => toObserver(observer).next?.(view.get())),
        }),
      }),
      [view, send],
    );
    return <View actor={actor as unknown as ActorRefFrom<Machine>} onRestart={onRestart} />;
  }
  return { ...rest, game: gameOf(machine, progress), Screen };
}
