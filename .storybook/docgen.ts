import { existsSync } from 'node:fs';
import type { Plugin, PluginOption } from 'vite';

const isDocgen = (plugin: PluginOption): plugin is Plugin =>
  (plugin as Plugin | undefined)?.name === 'storybook:react-docgen-plugin';

/** A component's stories lie beside it. The HUD's have a folder of their own. */
function hasStories(file: string): boolean {
  if (!file.endsWith('.tsx')) return false;
  return /\.stories\.|\/src\/hud\//.test(file) || existsSync(file.replace(/tsx$/, 'stories.tsx'));
}

/** Reads props only from components with stories. Reading every module is nearly half of a build's time. */
export function withLessDocgen(plugin: PluginOption): PluginOption {
  if (!isDocgen(plugin) || typeof plugin.transform !== 'function') return plugin;
  const { transform } = plugin;
  return {
    ...plugin,
    transform(code, file) {
      return hasStories(file) ? transform.call(this, code, file) : undefined;
    },
  };
}
