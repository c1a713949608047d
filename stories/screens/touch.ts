import { isSize, SIZES, type SizeName } from './sizes';

const COARSE = '(any-pointer: coarse)';
const ALWAYS = '(min-width: 0px)';

export function isTouchScreen(screen: SizeName | undefined): boolean {
  return isSize(screen) && SIZES[screen].type !== 'desktop';
}

function mediaIn(rules: CSSRuleList): MediaList[] {
  return [...rules].flatMap((rule) => [
    ...(rule instanceof CSSMediaRule ? [rule.media] : []),
    ...('cssRules' in rule ? mediaIn(rule.cssRules as CSSRuleList) : []),
  ]);
}

function replaceQuery(from: string, to: string): void {
  for (const media of [...document.styleSheets].flatMap(({ cssRules }) => mediaIn(cssRules))) {
    if (media.mediaText.includes(from)) media.mediaText = media.mediaText.replace(from, to);
  }
}

const restore = (): void => replaceQuery(ALWAYS, COARSE);

/**
 * At a phone's or a tablet's size, turns on the styles for fingers, such as the thumb pad's.
 * A page cannot change its kind of pointer, so the queries are rewritten. Returns the cleanup.
 */
export function styleForScreen({ args }: { args: { screen?: SizeName } }): () => void {
  if (isTouchScreen(args.screen)) replaceQuery(COARSE, ALWAYS);
  else restore();
  return restore;
}
