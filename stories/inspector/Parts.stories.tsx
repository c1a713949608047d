import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { fn } from 'storybook/test';
import type { AnyStateMachine, StateValue } from 'xstate';
import { adventure } from '../../src/adventure';
import { createSession } from '../../src/engine/session';
import { hudMachine } from '../../src/hud/model/hudMachine';
import { activeStates } from '../../src/inspector/model/chart';
import { subjectsOf } from '../../src/inspector/model/subjects';
import { createTimeline } from '../../src/inspector/model/timeline';
import { ChartPane } from '../../src/inspector/view/ChartPane';
import { ContextTree } from '../../src/inspector/view/ContextTree';
import { EventList } from '../../src/inspector/view/EventList';
import styles from '../../src/inspector/view/inspector.css?inline';
import { SubjectList } from '../../src/inspector/view/SubjectList';
import { GAMES } from '../../src/modes/games';
import { GUARD_KINDS } from '../../src/modes/sneak';

export default { title: 'Inspector/Parts', tags: ['!test'] } satisfies Meta;

const ALONE = `:host { display: grid; font-size: 14px; --target: 32px; }
  :host > .pane, :host > .subjects { display: flex; grid-area: auto; }`;

/** The inspector's styles are written for a shadow root. */
function Shadow({ height, children }: { height: number; children: ReactNode }): ReactNode {
  const [root, setRoot] = useState<ShadowRoot>();
  const attach = (host: HTMLDivElement | null): void => {
    if (host && !host.shadowRoot) setRoot(host.attachShadow({ mode: 'open' }));
  };
  const sheet = <style>{styles + ALONE}</style>;
  return (
    <div ref={attach} style={{ width: 640, height }}>
      {root &&
        createPortal(
          <>
            {sheet}
            {children}
          </>,
          root,
        )}
    </div>
  );
}

function part(height: number, draw: () => ReactNode): StoryObj {
  return { render: () => <Shadow height={height}>{draw()}</Shadow> };
}

/** A machine that has just gone from one state to another, which is part of `value`. */
function chart(machine: AnyStateMachine, value: StateValue, from: string, to: string): StoryObj {
  const name = machine.id;
  const subject = { name, machine, active: activeStates(machine.root, value), context: {} };
  const lastChanges = [{ subject: name, from, to, reason: '' }];
  return part(640, () => <ChartPane subject={subject} lastChanges={lastChanges} />);
}

export const AdventureChart: StoryObj = chart(
  adventure.machine,
  { playing: 'market' },
  'choosingBeat',
  'playing.market',
);
export const RaceChart: StoryObj = chart(
  GAMES.race.machine,
  { meadow: 'cheering' },
  'meadow.racing',
  'meadow.cheering',
);
export const VersusChart: StoryObj = chart(
  GAMES.versus.machine,
  { choosing: { shake: 'counting' } },
  'choosing.one',
  'choosing.shake',
);
export const GuardChart: StoryObj = chart(GUARD_KINDS.dog.machine, 'fetching', 'chase', 'fetching');
export const ParallelChart: StoryObj = chart(
  hudMachine,
  { fade: 'hidden', flash: 'held' },
  'flash.still',
  'flash.held',
);

export const Events: StoryObj = part(320, () => {
  const session = createSession(GAMES.duel, { seed: 7 });
  const timeline = createTimeline();
  session.inspect((seen) => timeline.hear(seen, session.tick));
  session.send(0, { type: 'continue' });
  session.advance(200);
  session.send(0, { type: 'pick', shape: 'paper' });
  session.send(0, { type: 'throw' });
  return <EventList entries={timeline.entries()} onClear={fn()} />;
});

export const Context: StoryObj = part(320, () => (
  <ContextTree name="sneak" context={createSession(GAMES.sneak, { seed: 1 }).snapshot.context} />
));

export const MachinesAndGuards: StoryObj = part(106, () => {
  const subjects = subjectsOf(createSession(GAMES.sneak, { seed: 1 }).snapshot);
  return <SubjectList subjects={subjects} shown="watchman 2" isPinned onChoose={fn()} />;
});
