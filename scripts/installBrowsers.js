// Installs the browsers once, before the several programs that would each try at the same time.
// Firefox, WebKit and Redis come only for root on Debian, as in CI. Elsewhere the tests say
// how to install them.
import { chromiumOptions } from './chromium.js';
import { findBrowser, OTHER_BROWSERS } from './otherBrowsers.js';
import { findProgram, installDebianPackages, isRootOnDebian, REDIS } from './programs.js';

// Asking for the options installs a Chromium if there is none.
chromiumOptions();

const wanted = Object.entries(OTHER_BROWSERS).flatMap(([name, { packages }]) =>
  findBrowser(name) ? [] : packages,
);
if (!findProgram(REDIS)) wanted.push('redis-server');
if (wanted.length > 0 && isRootOnDebian()) installDebianPackages(...wanted);
