import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'postcss';
import { expect, test } from 'vitest';

const selectors = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.css'))
  .flatMap((path) => {
    const found = [];
    parse(readFileSync(`src/${path}`, 'utf8')).walkRules(
      (rule) => void found.push(...rule.selectors),
    );
    return found;
  });

/** The selector with the inside of every bracket taken out. */
function outline(selector) {
  const shorter = selector.replaceAll(/\([^()]*\)/g, '');
  return shorter === selector ? selector : outline(shorter);
}

// Chromium keeps one list of what any `:has()` may affect, so one such rule slows every scene.
test('no rule has the whole page restyled when an element is added', () => {
  const afterHas = selectors.filter((selector) => outline(selector).includes(':has '));
  expect(afterHas).not.toEqual([]);
  expect(afterHas.filter((selector) => /^main|\*$/.test(outline(selector)))).toEqual([]);
});

test('no rule gives every element a pseudo-element to work out', () => {
  expect(selectors.filter((selector) => /^\*?::(before|after)/.test(selector))).toEqual([]);
});
