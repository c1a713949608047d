import react from '@vitejs/plugin-react';
import { defineConfig, runnerImport, type Plugin } from 'vite';
import { offlineApp } from './scripts/offlineApp.js';
import { oldestBrowsers } from './scripts/oldestBrowsers.js';
import { roomServer } from './scripts/roomServer.js';

/** The title needs the charms' ids, and not the table that they come from. */
const inlineCharmIds: Plugin = {
  name: 'inline-charm-ids',
  apply: 'build',
  load: {
    filter: { id: /src\/adventure\/model\/charms\/ids\.ts$/ },
    async handler(id) {
      const { module } = await runnerImport<{ CHARM_IDS: string[] }>(id, { logLevel: 'error' });
      return `export const CHARM_IDS = ${JSON.stringify(module.CHARM_IDS)};`;
    },
  },
};

export default defineConfig({
  // Relative URLs let the build run under any sub-path.
  base: './',
  plugins: [react(), inlineCharmIds, oldestBrowsers(), offlineApp(), roomServer()],
  build: {
    // Inlined art would count as script and delay the title.
    assetsInlineLimit: 0,
    // Preloading only saves time, so a browser without it needs no stand-in.
    modulePreload: { polyfill: false },
    // A scene's own stylesheet is asked for only once, and the scene would open bare if that failed.
    cssCodeSplit: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'index', tags: ['$initial'], priority: 1 },
            // The blocks are large and seldom change, so a new release need not send them again.
            { name: 'blocks', test: /streets\/sheets\/.*\.json/, maxSize: 450_000 },
            // The title's script lists every chunk, so the small parts that games share make one.
            {
              name: 'common',
              minShareCount: 2,
              test: /src\/(ui|engine|rules|input|launcher|hud)\//,
            },
          ],
        },
      },
    },
    license: { fileName: 'licenses.txt' },
  },
});
