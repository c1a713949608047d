import { useEffect, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { connectInput } from '../../src/app/input';
import type { Scene } from '../../src/app/scene';
import { Shell } from '../../src/app/shell/Shell';
import { driveClock } from '../../src/browser/frames';
import { Inspected, withInspectorToggle } from '../inspector/Inspected';
import { controlled, type ControlledStory } from './controlled';
import type { Choices } from './controls';
import { playToMoment, type Script, type Start, type PlayedApp } from './director';

export type Moment = ControlledStory;

/** Some entrances are timed from when their view appears, so the last ticks pass on screen. */
const SETTLING_TICKS = 12;

function MomentScreen({ run, ticksLater = 0, running }: Choices & { run: PlayedApp }): ReactNode {
  const { app, life } = run;
  useEffect(() => {
    app.clock.advance(SETTLING_TICKS + ticksLater);
    if (running) connectInput(app, life.signal);
    const stopClock = running && driveClock(app.clock, () => app.actor.send({ type: 'crash' }));
    return () => {
      if (stopClock) stopClock();
      life.abort();
      app.actor.stop();
    };
  }, [app, life, ticksLater, running]);
  return <Shell app={app} />;
}

/** A story of the real game, played by `script` on a hand-stepped clock and then held still. */
export function moment<View, Event>(from: Start | Scene, script?: Script<View, Event>): Moment {
  const start: Start = 'open' in from ? from : { controls: {}, open: () => from };
  const story = controlled({
    controls: { ...start.controls, running: false },
    prepare: (choices) => playToMoment(start, choices, script),
    draw: (run, choices) => (
      <Inspected app={run.app} isPaused={!choices.running}>
        {(isOpen) => <MomentScreen run={run} {...choices} running={choices.running || isOpen} />}
      </Inspected>
    ),
    async check({ app, scene }, { canvas }) {
      await expect(canvas.getByRole('main')).toHaveAttribute('data-scene', scene.name);
      await expect(app.notices.get()).toEqual([]);
    },
  });
  return { ...story, decorators: withInspectorToggle };
}
