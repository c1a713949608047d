// Writes down where each puppet part has ink, so that the game draws only that much of its cell.
import { writeFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { format } from 'prettier';
import { chromiumOptions } from './chromium.js';
import { measureInk } from './puppetInk.js';

const browser = await chromium.launch(chromiumOptions());
const ink = await measureInk(await browser.newPage());
await browser.close();
writeFileSync('src/ui/fighter/ink.json', await format(JSON.stringify(ink), { parser: 'json' }));
