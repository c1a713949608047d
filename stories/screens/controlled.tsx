import type { StoryContext, StoryObj } from '@storybook/react-vite';
import { Fragment, type ReactNode } from 'react';
import { useArgs } from 'storybook/preview-api';
import { CONTROL_NAMES, CONTROLS, faultIn, nameChanges, type Choices } from './controls';
import { Missed } from './missed';
import { NoMoment } from './NoMoment';
import { styleForScreen } from './touch';

export type ControlledStory = StoryObj<Choices>;

interface Parts<Prepared> {
  /** The controls to show, with the story's own values. */
  controls: Choices;
  /** Plays the game up to the moment, afresh for each change of a control. */
  prepare: (choices: Choices) => Prepared | Promise<Prepared>;
  draw: (prepared: Prepared, choices: Choices) => ReactNode;
  check?: (prepared: Prepared, context: StoryContext<Choices>) => Promise<void>;
}

/** Each load has a key of its own, so that nothing of the last one stays on screen. */
let lastKey = 0;

/** A scene with controls. It shows its moment, or says why the game does not reach it. */
export function controlled<Prepared>({
  controls,
  prepare,
  draw,
  check,
}: Parts<Prepared>): ControlledStory {
  const own: Choices = { screen: 'canvas', ...controls };
  const shown = CONTROL_NAMES.filter((name) => name in own);
  return {
    args: own,
    argTypes: Object.fromEntries(shown.map((name) => [name, CONTROLS[name]])),
    // The `screen` control takes the place of the toolbar's viewports.
    parameters: { layout: 'fullscreen', viewport: { disable: true } },
    beforeEach: styleForScreen,
    async loaders({ args }) {
      // A control that has been cleared has no value.
      const choices = { ...own, ...args };
      const cause = faultIn(choices);
      if (cause) return { cause };
      try {
        const prepared = await prepare(choices);
        lastKey += 1;
        return { prepared, choices, key: lastKey };
      } catch (error) {
        const changes = nameChanges(choices, own);
        // With its own values a story must reach its moment, so its test fails.
        if (!(error instanceof Missed) || !changes) throw error;
        return { cause: `With ${changes}, ${error.message}.` };
      }
    },
    render: function Scene(_, { loaded: { prepared, choices, cause, key } }) {
      const [, , resetArgs] = useArgs();
      const reset = (): void => resetArgs(shown.filter((name) => name !== 'screen'));
      if (cause) return <NoMoment cause={cause} onReset={reset} />;
      return <Fragment key={key}>{draw(prepared, choices)}</Fragment>;
    },
    play: (context) => context.loaded.prepared && check?.(context.loaded.prepared, context),
  };
}
