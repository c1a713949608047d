import { useRef, useState, type FocusEvent, type ReactNode } from 'react';
import { splitAtIsolates } from '../../engine/isolate';
import { LONGEST_TYPING, type Message } from '../../engine/messages';
import { Button } from '../Button';
import { useCommands } from '../host';
import { Icon } from '../Icon';
import styles from './Chat.module.css';
import { ChatLine, type ChatLineHandle, type LineKind } from './ChatLine';

/** The lines that mean something to a game. */
export interface ChatCommands {
  /** A button for each, which sends the line that it gives. */
  shortcuts: Record<string, () => string>;
  /** What Tab makes of a half-typed line. */
  complete: (line: string) => string | null;
  kindOf: (line: string) => LineKind;
}

export interface ChatProps {
  log: readonly Message[];
  onSend: (text: string) => void;
  /** Without these, the buttons send stock phrases, so that a gamepad can talk too. */
  commands?: ChatCommands;
  /** A `strip` shows two lines, and opens over what is above it. A `box` fills its parent. */
  look?: 'strip' | 'box';
  /** A game is going on above it, so typing alone does not open the sheet. */
  isInPlay?: boolean;
  /** Two people steer with the halves of the keyboard. */
  sharesKeys?: boolean;
}

const PHRASES = ['Hello!', 'Good luck!', 'Nice one!', 'Oops!', 'One more?', 'Thanks!'];

const PLAIN: ChatCommands = {
  shortcuts: Object.fromEntries(PHRASES.map((phrase) => [phrase, () => phrase])),
  complete: () => null,
  kindOf: (line) => (line.trim() === '' ? 'blank' : 'plain'),
};

/** Elements take the place of Unicode's marks, which would be copied with the text. */
function sentenceOf(text: string): ReactNode {
  return splitAtIsolates(text).map((part, at) => (at % 2 ? <bdi key={at}>{part}</bdi> : part));
}

/** The log and the chat line. Opened, it shows more of the log and a button for each command. */
export function Chat(props: ChatProps): ReactNode {
  const { log, onSend, commands, look = 'strip', isInPlay = false, sharesKeys = false } = props;
  const { shortcuts, complete, kindOf } = commands ?? PLAIN;
  const line = useRef<ChatLineHandle>(null);
  const opener = useRef<EventTarget>(null);
  const [isOpen, setOpen] = useState(false);
  const isStrip = look === 'strip';

  useCommands({
    press(command) {
      if (command === 'chat') line.current?.begin(commands ? '/' : '');
      else if (command === 'pause' && isOpen) close();
      else return false;
      return true;
    },
  });

  /** Focus must leave, or the next Enter would press a button here and not reach the game. */
  function close(): void {
    setOpen(false);
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
  }

  function send(text: string, covers = isStrip): void {
    const kind = kindOf(text);
    if (kind === 'question' || kind === 'refused') setOpen(true);
    // Typing in a box covers nothing, so the talk goes on.
    else if (covers || kind === 'blank') close();
    // An input method can type past a field's `maxLength`.
    if (kind !== 'blank') onSend(text.slice(0, LONGEST_TYPING));
  }

  function enter({ currentTarget, target, relatedTarget }: FocusEvent): void {
    if (!currentTarget.contains(relatedTarget)) opener.current = relatedTarget;
    if (target instanceof HTMLInputElement && isStrip && !isInPlay) setOpen(true);
  }

  function leave({ currentTarget, relatedTarget }: FocusEvent): void {
    if (!currentTarget.contains(relatedTarget)) setOpen(false);
  }

  return (
    <div
      className={styles[look]}
      data-open={isOpen}
      data-in-play={isInPlay}
      data-phrases={!commands}
      onFocus={enter}
      onBlur={leave}
    >
      <div className={styles.sheet} tabIndex={-1}>
        {/* oxlint-disable-next-line no-noninteractive-tabindex -- It scrolls, so keys must reach it. */}
        <div role="log" aria-label="Messages" tabIndex={0} className={styles.log}>
          <div>
            {log.map(({ id, kind, text }) => (
              <p key={id} data-kind={kind} role={kind === 'error' ? 'alert' : undefined}>
                {sentenceOf(text)}
              </p>
            ))}
          </div>
        </div>
        {isOpen && (
          <div className={styles.shortcuts}>
            {Object.entries(shortcuts).map(([label, lineFor]) => (
              <Button key={label} silent onPress={() => send(lineFor(), true)}>
                {label}
              </Button>
            ))}
          </div>
        )}
      </div>
      <div className={styles.line}>
        <ChatLine
          ref={line}
          placeholder={commands ? 'Chat, or /help' : 'Chat'}
          complete={complete}
          kindOf={kindOf}
          sharesKeys={sharesKeys}
          isInPlay={isInPlay}
          onSend={send}
          onClose={close}
        />
        <Button
          look="round"
          label={commands ? 'Commands' : 'Phrases'}
          pressed={isOpen}
          onPress={() => (isOpen ? close() : setOpen(true))}
        >
          <Icon name={isOpen ? 'close' : 'more'} />
        </Button>
      </div>
    </div>
  );
}
