/** A line in a chat log. */
export interface Message {
  id: number;
  kind: 'chat' | 'news' | 'moves' | 'help' | 'error';
  text: string;
}

const LONGEST_LOG = 50;

export function addMessage(
  log: readonly Message[],
  kind: Message['kind'],
  text: string,
): readonly Message[] {
  return [...log.slice(1 - LONGEST_LOG), { id: (log.at(-1)?.id ?? 0) + 1, kind, text }];
}

/**
 * The `maxLength` of a text field. It is well over the limit for a line of chat, so that a long
 * line is refused with a message and not cut short in silence.
 */
export const LONGEST_TYPING = 2000;
