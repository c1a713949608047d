// Records the box that each puppet part fills, so that the game draws only that much of its cell.
import { writeFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { format } from 'oxfmt';
import { chromiumOptions } from './chromium.js';
import { measureInk } from './puppetInk.js';

const browser = await chromium.launch(chromiumOptions());
const { kai, ...ink } = await measureInk(await browser.newPage());
await browser.close();
const asJson = async (data) => (await format('ink.json', JSON.stringify(data))).code;
writeFileSync('src/ui/fighter/ink.json', await asJson(ink));
// The title never needs Kai, so his boxes load with his sheet.
writeFileSync('src/art/heroine/kai.ink.json', await asJson(kai));
