import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import {
  BINDINGS,
  canBind,
  inputOf,
  type Binding,
  type Input,
  type Layout,
} from '../../../input/bindings';
import { isDirection } from '../../../engine/directions';
import { Button } from '../../../ui/Button';
import { nameOf } from '../../../input/names';
import { useApp } from '../../appContext';
import styles from './Options.module.css';
import { COMMAND_TITLES, rebind, reset, type Change } from '../../../input/rebind';
import { useSettings } from './useSettings';

const ADVICE = {
  keys: 'Pick a command, then press its new key.',
  pad: 'Pick a command, then press its new button. The one for scissors also goes back in menus.',
};

/** Gives one layout's commands new keys or buttons. */
export function Remapper({ layout, children }: { layout: Layout; children: ReactNode }): ReactNode {
  const { controller, playCue } = useApp();
  const [{ remap }, change] = useSettings();
  const isPad = layout === 'pad';
  const [waiting, wait] = useState<Binding | null>(null);
  const [news, setNews] = useState(isPad ? ADVICE.pad : ADVICE.keys);

  function settle(done: Change): void {
    change({ remap: done.remap });
    setNews(done.message);
    wait(null);
  }

  function cancel(): void {
    setNews('Nothing was changed.');
    wait(null);
  }

  function ask(binding: Binding): void {
    const how = isPad ? 'a button' : 'a key';
    const wayOut = isPad ? 'The stick or Esc' : 'Esc';
    setNews(`Press ${how} for "${COMMAND_TITLES[binding.command]}". ${wayOut} cancels.`);
    wait(binding);
  }

  const hear = useEffectEvent((input: Input): boolean => {
    if (!waiting) return false;
    if (canBind(waiting, input)) {
      settle(rebind(remap, waiting, input));
      playCue('select');
      return true;
    }
    const isFromPad = isDirection(input) || input.startsWith('Button');
    if (isPad || isFromPad || input === 'Escape' || input === 'Tab') {
      cancel();
      return input !== 'Tab';
    }
    setNews(`${nameOf(input) || 'That key'} has another job. Press a different key, or Esc.`);
    // F5 and its like go on to the browser.
    return input === 'Slash';
  });

  useEffect(() => {
    const intercept = (input: Input): boolean => hear(input);
    controller.interceptors.add(intercept);
    return () => void controller.interceptors.delete(intercept);
  }, [controller]);

  return (
    <>
      <p role="status" className={styles.news}>
        {news}
      </p>
      <div className={styles.bindings}>
        {BINDINGS.filter((one) => one.layout === layout).map((binding, index) => (
          <Button
            key={binding.defaultInput}
            look={binding === waiting ? 'primary' : 'plain'}
            takesFocus={index === 0}
            onPress={() => (binding === waiting ? cancel() : ask(binding))}
          >
            <span>{COMMAND_TITLES[binding.command]}</span>{' '}
            <kbd>{binding === waiting ? 'Press...' : nameOf(inputOf(binding, remap))}</kbd>
          </Button>
        ))}
        <Button onPress={() => settle(reset(remap, layout))}>
          {isPad ? 'Reset buttons' : 'Reset all keys'}
        </Button>
        {children}
      </div>
    </>
  );
}
