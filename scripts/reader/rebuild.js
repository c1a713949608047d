import { readerWith } from '../../src/rules/mind-reader/reader';
import { reportAccount, reportCost, reportLogged, reportRivals } from './report.js';
import { saveWeights } from './save.js';
import { train } from './train.js';

export function rebuild({ training, extra, test }, folder) {
  console.log(`Training on ${training.length + extra.length} games...`);
  const prior = train([...training, ...extra]);
  console.log(saveWeights(prior, folder));

  console.log("Scores are the reader's (wins - losses) / rounds, ± one standard error.");
  const fresh = readerWith(prior);
  reportLogged(fresh, 'Adaptive bots, trained on', training);
  reportLogged(fresh, 'Adaptive bots, held out', test);
  reportRivals(fresh);
  reportAccount(test);
  reportCost(fresh);
}
