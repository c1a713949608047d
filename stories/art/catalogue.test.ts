import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ART_FILES, PUPPETS } from './catalogue';

test('the galleries hold every picture in src/art', () => {
  const files = readdirSync('src/art', { recursive: true }).map((path) =>
    path.replaceAll('\\', '/'),
  );
  const pictures = files.filter((path) => /\.(?!ts$|css$|json$)\w+$/.test(path));
  expect(new Set(ART_FILES.map(({ path }) => path))).toEqual(new Set(pictures));
});

test('every sheet is shown frame by frame', () => {
  const whole = ART_FILES.filter(({ sheets }) => sheets.length === 0).map(({ path }) => path);
  expect(whole.filter((path) => !/^(backgrounds|tiles)\//.test(path))).toEqual([
    'props/bell.svg',
    'props/platform.svg',
  ]);
  expect(PUPPETS.map(({ path }) => path)).toContain('heroine/rin-shadow.svg');
});
