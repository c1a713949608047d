import { and, assign, setup, stateIn, type ActorRefFrom } from 'xstate';
import { FIRST_READINGS, read, type Cover, type Readings } from './readings';

export type { Readings };

export const FADE_TICKS = 20;
/** Just over a third of a second, so that there are never more than three flashes a second. */
export const FLASH_TICKS = 21;

export type Flash = 'loss' | 'gain';

export interface HudContext extends Readings {
  cover: Cover;
  /** From 0, hidden, to `FADE_TICKS`, shown. */
  fade: number;
  flash: Flash | null;
  flashTicksLeft: number;
  /** A change that has not flashed yet. */
  owedFlash: Flash | null;
}

export type HudEvent = ({ type: 'read' } & Partial<Readings>) | { type: 'show' } | { type: 'hide' };

function flashFor(before: Readings, after: Readings): Flash | null {
  const life = ({ hp, dead }: Readings): number => (dead ? -1 : hp);
  if (life(after) === life(before)) return null;
  return life(after) < life(before) ? 'loss' : 'gain';
}

export const hudMachine = setup({
  types: { input: {} as Partial<Readings>, context: {} as HudContext, events: {} as HudEvent },
  actions: {
    brighten: assign({ fade: ({ context }) => context.fade + 1 }),
    dim: assign({ fade: ({ context }) => context.fade - 1 }),
    startFlash: assign(({ context }) => ({
      flash: context.owedFlash,
      flashTicksLeft: FLASH_TICKS,
      owedFlash: null,
    })),
    coolFlash: assign({ flashTicksLeft: ({ context }) => context.flashTicksLeft - 1 }),
    endFlash: assign({ flash: null }),
  },
  guards: {
    opaque: ({ context }) => context.fade === FADE_TICKS,
    clear: ({ context }) => context.fade === 0,
    flashOwed: ({ context }) => context.owedFlash !== null,
    flashOver: ({ context }) => context.flashTicksLeft === 0,
  },
  // On a clock that counts milliseconds, provide a `tick` of 1000 / 60.
  delays: { tick: 1 },
}).createMachine({
  id: 'hud',
  type: 'parallel',
  context: ({ input }) => ({
    ...read(FIRST_READINGS, input),
    fade: FADE_TICKS,
    flash: null,
    flashTicksLeft: 0,
    owedFlash: null,
  }),
  on: {
    read: {
      actions: assign(({ context, event }) => ({
        ...read(context, event),
        owedFlash: flashFor(context, read(context, event)) ?? context.owedFlash,
      })),
    },
  },
  states: {
    fade: {
      initial: 'shown',
      states: {
        shown: { on: { hide: 'fadingOut' } },
        fadingOut: {
          always: { guard: 'clear', target: 'hidden' },
          after: { tick: { target: 'fadingOut', reenter: true, actions: 'dim' } },
          on: { show: 'fadingIn' },
        },
        hidden: { on: { show: 'fadingIn' } },
        fadingIn: {
          always: { guard: 'opaque', target: 'shown' },
          after: { tick: { target: 'fadingIn', reenter: true, actions: 'brighten' } },
          on: { hide: 'fadingOut' },
        },
      },
    },
    flash: {
      initial: 'still',
      states: {
        still: {
          always: [
            { guard: and(['flashOwed', stateIn({ fade: 'hidden' })]), target: 'held' },
            { guard: 'flashOwed', target: 'flashing', actions: 'startFlash' },
          ],
        },
        // Nobody would see it now, so the flash waits for the HUD to come back.
        held: { always: { guard: 'opaque', target: 'flashing', actions: 'startFlash' } },
        flashing: {
          always: { guard: 'flashOver', target: 'still', actions: 'endFlash' },
          after: { tick: { target: 'flashing', reenter: true, actions: 'coolFlash' } },
        },
      },
    },
  },
});

export type HudActor = ActorRefFrom<typeof hudMachine>;
