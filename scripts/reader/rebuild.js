import { writeFileSync } from 'node:fs';
import { readerWith } from '../../src/rules/mind-reader/reader';
import { reportAccount, reportCost, reportLogged, reportRivals } from './report.js';
import { train } from './train.js';

export function rebuild({ training, extra, test }, weightsFile) {
  console.log(`Training on ${training.length + extra.length} games...`);
  const prior = train([...training, ...extra]);
  const text = `${JSON.stringify(prior)}\n`;
  writeFileSync(weightsFile, text);
  console.log(`Wrote ${prior.length} weights, ${text.length} bytes.`);

  console.log("Scores are the reader's (wins - losses) / rounds, ± one standard error.");
  const fresh = readerWith(prior);
  reportLogged(fresh, 'Adaptive bots, trained on', training);
  reportLogged(fresh, 'Adaptive bots, held out', test);
  reportRivals(fresh);
  reportAccount(test);
  reportCost(fresh);
}
