import type { StoryObj } from '@storybook/react-vite';
import { useEffect, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { newJourney, type Journey } from '../../src/adventure';
import { savedRun } from '../../src/adventure/save';
import { connectInput } from '../../src/app/input';
import type { Scene } from '../../src/app/scene';
import { Shell } from '../../src/app/shell/Shell';
import { driveClock } from '../../src/browser/frames';
import { bookmarkFormat } from '../../src/saves/bookmark';
import { encode } from '../../src/saves/format';
import { shoot, type Script, type Take } from './director';

interface Args {
  ticksLater: number;
  running: boolean;
}

export type Moment = StoryObj<Args>;

/** Some entrances are timed from when their view appears, so the last ticks pass on screen. */
const SETTLING_TICKS = 12;

function Still({ take: { app, life }, ticksLater, running }: Args & { take: Take }): ReactNode {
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
export function moment<View, Event>(scene: Scene, script?: Script<View, Event>): Moment {
  return {
    args: { ticksLater: 0, running: false },
    argTypes: { ticksLater: { control: { type: 'range', min: 0, max: 600 } } },
    loaders: async () => ({ take: await shoot(scene, script) }),
    render: (args, { loaded: { take } }) => <Still key={take.id} take={take} {...args} />,
    async play({ canvas, loaded: { take } }) {
      await expect(canvas.getByRole('main')).toHaveAttribute('data-scene', scene.name);
      await expect(take.app.notices.get()).toEqual([]);
    },
  };
}

export function onPhone(story: Moment): Moment {
  return { ...story, globals: { viewport: { value: 'phone' } } };
}

/** The adventure, resumed at the start of a beat. */
export function adventureAt(changes: Partial<Journey>): Scene {
  const progress = { ...newJourney(1), ...changes };
  const bookmark = encode(bookmarkFormat(savedRun), { seed: progress.seed, progress });
  return { name: 'adventure', bookmark };
}

/** A part of the view that a script expects to be there. */
export function present<Part>(part: Part | null | undefined): Part {
  if (!part) throw new Error('The game is not where the script expects it');
  return part;
}
