import type { Puppet } from '../../src/art/puppet';
import type { Sheet } from '../../src/art/sheet';

export interface ArtFile {
  /** From src/art. */
  path: string;
  url: string;
  /** None for a picture that is used whole. */
  sheets: Sheet<string>[];
}

const modules = import.meta.glob(['../../src/art/**/*.ts', '!**/*.test.ts'], { eager: true });
const urls = import.meta.glob<string>('../../src/art/**/*.{svg,png,webp,jpg,gif}', {
  eager: true,
  import: 'default',
});

function objectsIn(value: unknown): object[] {
  if (typeof value !== 'object' || value === null) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

// Found by their shape among all that src/art exports, so that new art needs no entry here.
const exported = [...new Set(objectsIn(modules))];
const sheets = exported.filter((one): one is Sheet<string> => 'frames' in one && 'url' in one);

export const ART_FILES: ArtFile[] = Object.entries(urls).map(([path, url]) => ({
  path: path.replace('../../src/art/', ''),
  url,
  sheets: sheets.filter((sheet) => sheet.url === url),
}));

const puppets = exported.filter((one): one is Puppet => 'pivots' in one && 'sheet' in one);

export const PUPPETS: { path: string; puppet: Puppet }[] = ART_FILES.flatMap(({ path, url }) =>
  puppets.filter(({ sheet }) => sheet.url === url).map((puppet) => ({ path, puppet })),
);

export type Gallery = 'parts' | 'walkers' | 'tiles' | 'backgrounds' | 'props';

/** A file that fits no other gallery is a prop. */
export function galleryOf({ path }: ArtFile): Gallery {
  if (PUPPETS.some((one) => one.path === path)) return 'parts';
  if (path.includes('/walk-')) return 'walkers';
  return (['tiles', 'backgrounds'] as const).find((name) => path.startsWith(`${name}/`)) ?? 'props';
}
