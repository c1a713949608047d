import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base } from './fixtures';
import { serve } from './site';

export const NEW_TITLE = 'Hexhand B';

/** Makes a build look like the next one, without building: every script gets a new name. */
function patch(folder) {
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  for (const path of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const file = join(folder, path);
    const text = scripts
      .reduce((all, name) => all.replaceAll(name, `b-${name}`), readFileSync(file, 'utf8'))
      .replace('<title>Hexhand', `<title>${NEW_TITLE}`)
      .replace('url:"index.html",revision:"', '$&b');
    writeFileSync(file, text);
  }
  for (const name of scripts) {
    renameSync(join(folder, 'assets', name), join(folder, 'assets', `b-${name}`));
  }
}

/** Gives each test a copy of the build on a host of its own, to replace or to shut down. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  async host({}, provide, { outputDir: folder }) {
    cpSync('dist', folder, { recursive: true });
    const site = await serve(folder);
    await provide({ ...site, folder, deploy: () => patch(folder) });
    site.close();
  },
});
