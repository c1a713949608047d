/** What a player means, whichever device said it. */
export type Command =
  'up' | 'down' | 'left' | 'right' | 'confirm' | 'pause' | 'mute' | `slot${1 | 2 | 3 | 4 | 5 | 6}`;

export interface CommandHandler {
  /** Returns whether it used the command; the app gets the ones that no scene uses. */
  press: (command: Command) => boolean;
  release?: (command: Command) => void;
}

export interface CommandBus extends Required<CommandHandler> {
  listen: (handler: CommandHandler) => () => void;
}

export function createCommandBus(): CommandBus {
  const handlers = new Set<CommandHandler>();
  return {
    listen(handler) {
      handlers.add(handler);
      return () => handlers.delete(handler);
    },
    press: (command) => [...handlers].some((handler) => handler.press(command)),
    release(command) {
      for (const handler of handlers) handler.release?.(command);
    },
  };
}
