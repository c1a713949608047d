const MOST_NAMED = 6;

/** Names some things, as in "a, b and 3 more". */
export function listed(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  const shown = more > 0 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}

/** A note that lists some things, or no note if there are none. */
export function remark(about: string, things: readonly string[]): string[] {
  return things.length > 0 ? [`${about}: ${listed([...new Set(things)])}.`] : [];
}
