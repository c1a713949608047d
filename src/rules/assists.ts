/** Rules that a setup may relax. Each mode takes those that mean something in it. */
export interface Assists {
  /** A round waits for her throw. */
  untimed?: boolean | undefined;
  /** Nothing costs her HP or a cannon. */
  harmless?: boolean | undefined;
}
