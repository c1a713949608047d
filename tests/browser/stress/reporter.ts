import { addTo, groupOf } from './tally';

/** Prints the monkeys' tallies as one, and the soak's samples. */
export default class Figures {
  tally = {};
  soak;

  onTestEnd(_, { attachments }) {
    for (const { name, body } of attachments) {
      if (name === 'tally') addTo(this.tally, JSON.parse(body));
      if (name === 'soak') this.soak = JSON.parse(body);
    }
  }

  onEnd() {
    for (const group of ['input', 'place', 'exit']) {
      const counts = groupOf(this.tally, group);
      if (counts.length === 0) continue;
      const sum = counts.reduce((total, [, count]) => total + count, 0);
      console.log(`\nMonkey, by ${group} (${counts.length} kinds, ${sum} in all):`);
      console.log(counts.map((pair) => pair.join(' ')).join(', '));
    }
    if (this.tally.ticks) console.log(`\nMonkey: ${this.tally.ticks} ticks of game time`);
    if (!this.soak) return;
    console.log(`\nSoak: ${this.soak.ticks} ticks of game time`);
    for (const [name, samples] of Object.entries(this.soak.series)) {
      console.log(name);
      console.table(samples);
    }
  }
}
