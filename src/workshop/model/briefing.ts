import { plural } from '../../engine/plural';
import { NO_EXIT, type Layout } from '../../modes/sneak';

/** A map's name for a player, from its file's: `old_harbour.tmx` is "Old harbour". */
export function mapNameOf(fileName: string): string {
  const words = fileName.replace(/\.\w*$/, '').replaceAll(/[\s_-]+/g, ' ');
  return words.trim().replace(/^./u, (first) => first.toUpperCase()) || 'Nameless street';
}

/** What the player has to do, in a sentence. */
export function goalOf({ exit, posts }: Pick<Layout, 'exit' | 'posts'>): string {
  const hasExit = exit !== NO_EXIT;
  if (posts.length === 0) return hasExit ? 'Find the exit.' : 'Explore. This map has no exit.';
  const guards = plural(posts.length, 'guard');
  return hasExit ? `Sneak past ${guards} to the exit.` : `Explore, and keep away from ${guards}.`;
}
