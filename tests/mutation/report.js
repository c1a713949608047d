import { format } from 'oxfmt';

const MOST_LETTERS = 60;

/** A mutant that does not load tests nothing, so it counts neither way. */
export function scoreOf(mutants) {
  const count = (wanted) => mutants.filter(({ fate }) => fate === wanted).length;
  const [killed, all] = [count('killed'), count('killed') + count('survived')];
  const percent = (100 * killed) / all;
  const share = `${killed} of ${all}`;
  return { percent, share, text: `${share} (${percent.toFixed(1)}%)`, broken: count('broken') };
}

const cut = (code) => (code.length > MOST_LETTERS ? `${code.slice(0, MOST_LETTERS)}…` : code);

export function describeMutant({ original, replacement }) {
  return `\`${cut(original)}\` → \`${cut(replacement)}\``;
}

function survivorsWith(reason, survivors) {
  const alike = survivors.filter((mutant) => mutant.reason === reason);
  const list = alike.map((mutant) => `- ${mutant.name}: ${describeMutant(mutant)}`);
  return `${reason ?? 'These are not explained yet.'}\n\n${list.join('\n')}`;
}

export async function pageFor(results) {
  const [code, chart] = ['code', 'chart'].map((kind) => results.flatMap((one) => one[kind]));
  const survivors = results.flatMap((one) => one.survivors);
  const reasons = [...new Set(survivors.map(({ reason }) => reason))];
  const rows = results.map(
    (one) =>
      `| [${one.name}](../${one.file}) | ${scoreOf(one.code).share} | ${scoreOf(one.chart).share} |`,
  );

  const page = `# Mutants

A mutant is a machine with one small fault put in on purpose. It dies if the machine's
[model test](testing.md#model-tests) then fails, so the share that die shows how much those tests would
catch. \`npm run mutate\` tries them all, and writes this page.

**${scoreOf([...code, ...chart]).text} of the mutants die.** Each meets its own machine's model test and no other test.

- **Code** mutants are [Stryker's](https://stryker-mutator.io), of the machine's file. It passes over numbers, and
  objects marked \`as const\`. One that hangs the test counts as dead. Another ${scoreOf(code).broken} do not even load, and are left out.
- **Chart** mutants do what Stryker does not. They invert each guard, send each transition to the
  state after its target, and make each delay a tick longer.

| Machine | Code | Chart |
| - | - | - |
${rows.join('\n')}
| All | ${scoreOf(code).text} | ${scoreOf(chart).text} |

## Survivors

${reasons.map((reason) => survivorsWith(reason, survivors)).join('\n\n')}
`;
  return (await format('mutants.md', page)).code;
}
