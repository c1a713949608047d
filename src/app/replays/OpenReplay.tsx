import { useRef, useState, type ReactNode } from 'react';
import { Refusal } from '../../engine/refusal';
import { formatTicks } from '../../engine/ticks';
import { readFile, readText } from '../../replay/format/file';
import { fit } from '../../replay/format/fit';
import { readLink, writeCode } from '../../replay/format/link';
import { restore, store, withinLimits, type Replay } from '../../replay/format/replay';
import { Aside } from '../../ui/Aside';
import { Button } from '../../ui/Button';
import { useCommands } from '../../ui/host';
import { Panel } from '../../ui/Panel';
import { useApp } from '../appContext';
import { isModeName, MODES } from '../modes';
import { storedLastGame } from './lastGame';
import { loadReplay } from './launch';
import { useRefusal, useWatch } from './offering';
import styles from './OpenReplay.module.css';

function gameBeforeReload(): Replay | undefined {
  try {
    const game = storedLastGame() as Replay;
    // One of these throws if what was stored is not a replay.
    restore(store(withinLimits(game)));
    return game;
  } catch {
    return undefined;
  }
}

/** The Arcade's page for the last game, and for replays that others have sent. */
export function OpenReplay(): ReactNode {
  const { go, recordings, notices } = useApp();
  const [last] = useState(() => recordings.last()?.replay() ?? gameBeforeReload());
  const refusal = useRefusal(last);
  const watch = useWatch();
  const [text, setText] = useState('');
  const field = useRef<HTMLInputElement>(null);

  async function open(read: () => Replay | Promise<Replay>): Promise<void> {
    notices.clear();
    try {
      // It is checked here, so that a refusal leaves the player on this page.
      const code = writeCode(await read());
      await loadReplay(readLink(code));
      go({ name: 'replay', code });
    } catch (error) {
      const offline = 'That game could not be downloaded. Check your connection and reload.';
      notices.add(error instanceof Refusal ? error.message : offline);
    }
  }

  function chooseFile(): void {
    const picker = Object.assign(document.createElement('input'), { type: 'file' });
    picker.addEventListener('change', () => {
      const file = picker.files?.[0];
      if (file) void open(() => readFile(file));
    });
    picker.click();
  }

  /** With nothing in the field it asks the clipboard, which is all that a gamepad can do. */
  async function openLink(): Promise<void> {
    try {
      const link = text.trim() || (await navigator.clipboard.readText());
      await open(() => readText(link));
    } catch {
      notices.add('The browser keeps its clipboard shut. Paste the link into the field.');
      field.current?.focus();
    }
  }

  useCommands({
    press(command) {
      if (command === 'pause') go({ name: 'arcade' });
      else if (command === 'confirm' && document.activeElement === field.current) void openLink();
      else return false;
      return true;
    },
  });

  return (
    <Panel title="Replays">
      {last && !refusal && isModeName(last.mode) ? (
        <Button look="primary" takesFocus onPress={() => watch(fit(last))}>
          Last game <Aside>{`${MODES[last.mode].title}, ${formatTicks(last.ticks)}`}</Aside>
        </Button>
      ) : (
        <p className={styles.news}>
          {refusal ?? 'Play an Arcade game, and its replay appears here.'}
        </p>
      )}
      <input
        ref={field}
        aria-label="Replay link"
        placeholder="A friend's link"
        className={styles.field}
        autoComplete="off"
        autoCapitalize="off"
        enterKeyHint="go"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <div className={styles.pairs}>
        <Button takesFocus={!last || refusal !== undefined} onPress={() => void openLink()}>
          {text.trim() ? 'Open link' : 'Paste link'}
        </Button>
        <Button onPress={chooseFile}>Open file</Button>
        <Button onPress={() => go({ name: 'arcade' })}>Return</Button>
      </div>
    </Panel>
  );
}
