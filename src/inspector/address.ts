import { rewriteAddress } from '../app/address';
import { INSPECT_OPTION } from '../app/routes';

const OPTION_FOR = { running: '&inspect', paused: '&inspect=paused', closed: '' };

/** The options before the `#`, each with the `?` or `&` that precedes it. */
const options = (): string[] => window.location.search.split(/(?=[?&])/);

export function asksForPause(): boolean {
  return options().some((one) => INSPECT_OPTION.exec(one)?.[1]?.toLowerCase() === 'inspect=paused');
}

/** Writes the inspector's state into the address, so that a reload or a link restores it. */
export function showInAddress(state: keyof typeof OPTION_FOR): void {
  const others = options().filter((option) => !INSPECT_OPTION.test(option));
  const url = new URL(window.location.href);
  url.search = [...others, OPTION_FOR[state]].join('').slice(1);
  rewriteAddress(url.href);
}
