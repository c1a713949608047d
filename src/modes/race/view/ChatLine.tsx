import {
  useImperativeHandle,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { complete, parseChat, LONGEST_TYPING } from '../model/chat';
import styles from './Chat.module.css';

const LONGEST_HISTORY = 20;

export interface ChatLineHandle {
  /** Takes focus, ready for a command. */
  begin: () => void;
}

export interface ChatLineProps {
  ref?: Ref<ChatLineHandle>;
  onSend: (text: string) => void;
  onClose: () => void;
}

/** The text field, with history on Up and Down, and completion on Tab. */
export function ChatLine({ ref, onSend, onClose }: ChatLineProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // The draft is the last line, so that looking back through the others does not lose it.
  const [{ lines, at }, setHistory] = useState({ lines: [''], at: 0 });
  const text = lines[at] ?? '';
  const completed = complete(text);
  const write = (draft: string): void =>
    setHistory({ lines: lines.with(-1, draft), at: lines.length - 1 });

  useImperativeHandle(ref, () => ({
    begin() {
      if (text === '') write('/');
      input.current?.focus({ preventScroll: true });
    },
  }));

  function send(): void {
    onSend(text);
    const order = parseChat(text).do;
    // A refused line stays, to be mended or typed over.
    if (order === 'refuse') return input.current?.select();
    const earlier = lines.slice(0, -1).filter((line) => line !== text);
    const kept = order === 'nothing' ? earlier : [...earlier, text].slice(-LONGEST_HISTORY);
    setHistory({ lines: [...kept, ''], at: kept.length });
  }

  function recall(step: number): void {
    setHistory({ lines, at: Math.max(0, Math.min(lines.length - 1, at + step)) });
  }

  function keyDown(event: KeyboardEvent): void {
    // No key typed here reaches the game.
    event.stopPropagation();
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter' && !event.repeat) send();
    else if (event.key === 'ArrowUp') recall(-1);
    else if (event.key === 'ArrowDown') recall(1);
    else if (event.key === 'Tab' && completed && !event.shiftKey) write(completed);
    else if (event.key === 'Escape') onClose();
    else return;
    event.preventDefault();
  }

  return (
    <>
      {completed && <p className={styles.offered}>Tab: {completed}</p>}
      <input
        ref={input}
        aria-label="Chat"
        placeholder="Chat, or /help"
        autoComplete="off"
        autoCapitalize="off"
        enterKeyHint="send"
        spellCheck={false}
        maxLength={LONGEST_TYPING}
        value={text}
        onChange={(event) => write(event.target.value)}
        onKeyDown={keyDown}
      />
    </>
  );
}
