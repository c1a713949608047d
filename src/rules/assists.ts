/** Rules that a setup may relax. Each mode takes those that mean something in it. */
export interface Assists {
  /** A round waits for the player's throw. */
  untimed?: boolean | undefined;
  /** Nothing costs the player HP or a cannon. */
  harmless?: boolean | undefined;
}

export function hasAssists(setup: unknown): boolean {
  const { untimed, harmless } = (setup ?? {}) as Assists;
  return Boolean(untimed || harmless);
}

/** The setup with another's assists in place of its own. */
export function withAssistsOf(other: unknown, setup: unknown): unknown {
  if (!hasAssists(other) && !hasAssists(setup)) return setup;
  const { untimed, harmless } = other as Assists;
  return { ...(setup as object), untimed, harmless };
}
