import { isolate } from '../../engine/isolate';
import { lettersOf } from '../../engine/letters';
import { LIMITS } from './limits';

/** The longest emoji is 15 units. A longer letter is a pile of accents that covers other lines. */
const LONGEST_LETTER = 16;
const LONGEST_QUOTE = 20;

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** One line, with no control characters. Markup is left as it is, because it is shown as text. */
export function clean(typed: string): string {
  const line = typed
    .replaceAll(/[\p{Cs}\p{Bidi_Control}]/gu, '')
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
  if (line.replaceAll(INVISIBLE, '').trim() === '') return '';
  return lettersOf(line)
    .map((letter) => (letter.length > LONGEST_LETTER ? Array.from(letter)[0] : letter))
    .join('');
}

const cut = (text: string, letters: number): string =>
  lettersOf(text).slice(0, letters).join('').trimEnd();

/** The beginning of what someone sent, for a place in a refusal. */
export function quote(typed: string): string {
  const text = clean(typed);
  const kept = cut(text, LONGEST_QUOTE);
  return `"${isolate(kept === text ? kept : `${kept}...`)}"`;
}

const comparable = (name: string): string =>
  name.normalize('NFKC').replaceAll(INVISIBLE, '').trim().toLowerCase();

function isTaken(name: string, others: readonly string[]): boolean {
  return others.some((other) => comparable(other) === comparable(name));
}

/** A newcomer is never turned away for a name: it is cut to fit, and numbered if it is taken. */
export function freeName(typed: string, others: readonly string[]): string {
  const wanted = clean(cut(clean(typed), LIMITS.nameLetters));
  if (wanted !== '' && !isTaken(wanted, others)) return wanted;
  for (let number = wanted === '' ? others.length + 1 : 2; ; number += 1) {
    const ending = ` ${number}`;
    const name = cut(wanted || 'Player', LIMITS.nameLetters - ending.length) + ending;
    if (!isTaken(name, others)) return name;
  }
}

export function whyNotName(typed: string, others: readonly string[]): string | undefined {
  const name = clean(typed);
  const { length } = lettersOf(name);
  if (length === 0) return 'A name needs at least one character.';
  if (length > LIMITS.nameLetters) {
    return `That is ${length} characters long, and a name holds ${LIMITS.nameLetters}.`;
  }
  return isTaken(name, others) ? `Someone here is already called ${quote(name)}.` : undefined;
}
