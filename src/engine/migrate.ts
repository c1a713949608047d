/** Stored JSON that has not been checked yet. */
export type Stored = Record<string, unknown>;

/** Takes stored data from one version of its format to the next. */
export type Migration = (data: Stored) => Stored;

/** A format starts at version 1, and each migration adds one. */
export function versionOf({ migrations = [] }: { migrations?: readonly Migration[] }): number {
  return migrations.length + 1;
}

/** Brings data of any earlier version up to date. Every stored format is read through this. */
export function migrate(
  data: Stored,
  version: number,
  migrations: readonly Migration[] = [],
): Stored {
  return migrations.slice(version - 1).reduce((earlier, step) => step(earlier), data);
}
