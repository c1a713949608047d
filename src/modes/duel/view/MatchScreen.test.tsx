import { act, fireEvent, render, screen } from '@testing-library/react';
import { Profiler } from 'react';
import { expect, test } from 'vitest';
import { matchSetup } from '../../../../tests/support/matchSetup';
import { BEATS, LOSES_TO } from '../../../../tests/support/rivals';
import { run } from '../../../../tests/support/run';
import { createClock } from '../../../engine/clock';
import { createCommandBus } from '../../../input/commands';
import { HostContext } from '../../../ui/host';
import { Motion } from '../../../ui/Motion';
import { match } from '../model/matchGame';
import { MatchScreen } from './MatchScreen';

const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const tell = () => document.querySelector('[data-tell]');
const spoken = () => document.querySelector('[aria-live="assertive"]');

function open(rival, changes, seed = 0) {
  const game = run(match, { setup: matchSetup(rival, changes), seed });
  const clock = createClock();
  clock.onTick(() => game.advance());
  const host = { clock, commands: createCommandBus(), playCue() {}, showPhase() {} };
  let commits = 0;
  const view = render(
    <Profiler id="match" onRender={() => (commits += 1)}>
      <HostContext value={host}>
        <Motion>
          <MatchScreen {...game.seat()} />
        </Motion>
      </HostContext>
    </Profiler>,
  );
  const round = () => game.now().children.round?.getSnapshot();
  const until = (done) => act(() => void game.until(done));
  const reach = (phase) => until(() => round()?.matches(phase));
  function playRound(answers) {
    reach('shake');
    press(new RegExp(`^${answers[round().context.opponent]}$`, 'i'));
    reach('outcome');
  }
  const tick = (ticks) => act(() => clock.advance(ticks));
  return { ...game, ...view, until, reach, playRound, tick, commits: () => commits };
}

test.each([
  [0, /Watch it/, /takes the shape|what beats/],
  [1, /takes the shape/, /what beats/],
  [2, /takes the shape.*what beats/, /Watch it/],
])('with %i clues the notebook says as much and no more', (clues, said, unsaid) => {
  open('fox', { clues, truth: 0.72 });
  const page = screen.getByRole('region', { name: 'Notebook' });
  expect(page).toHaveTextContent(said);
  expect(page).toHaveTextContent('72%');
  expect(page).not.toHaveTextContent(unsaid);
  expect(screen.getByRole('button', { name: 'Begin' })).toHaveFocus();
});

test('the tell is described as it looks, and moves with the clock but without a commit', () => {
  const game = open('ogre', { shakeMs: 3000 });
  press('Begin');
  expect(tell()).toBeNull();
  game.reach('shake');
  const { feint, sign } = game.now().context.mind.intent;
  expect(spoken()).toHaveTextContent(new RegExp(`^The ogre holds up .* ${feint}$`));
  const [commits, { transform }] = [game.commits(), tell().style];
  game.tick(101);
  expect(game.commits()).toBe(commits);
  expect(tell().style.transform).not.toBe(transform);
  game.tick(1);
  expect(tell().dataset.tell).toBe(sign);
  expect(spoken()).toHaveTextContent(sign);
});

test('before the switch, the page is the same whatever the ogre means to do', () => {
  const pages = new Set();
  const intents = new Set();
  for (let seed = 0; seed < 30; seed += 1) {
    const input = { setup: matchSetup('ogre', { truth: 0.4 }), seed };
    const { intent } = run(match, input).now().context.mind;
    if (intent.feint !== 'rock') continue;
    const game = open('ogre', input.setup, seed);
    press('Begin');
    game.reach('shake');
    game.tick(17);
    pages.add(game.container.innerHTML);
    intents.add(JSON.stringify(intent));
    game.unmount();
  }
  expect(intents.size).toBeGreaterThan(3);
  expect(pages.size).toBe(1);
});

test.each([
  ['crane', { truth: 1 }, 'The tell was true'],
  ['crane', { truth: 0 }, 'The tell lied this time'],
  ['fox', { clues: 0 }, /^Showed (\w+), threw \1$/],
])('after a round with the %s and %o, the note says %s', (rival, changes, note) => {
  const game = open(rival, changes);
  press('Begin');
  game.playRound(BEATS);
  expect(screen.getByText(note)).toBeInTheDocument();
});

test.each([
  ['Continue', 'The harbour is yours', BEATS, 5, 5],
  ['Rematch', 'Rin loses 1 HP', LOSES_TO, 5, 4],
  ['Continue', 'Rin can take no more', LOSES_TO, 0, 0],
])('%s follows "%s", and the picture outlasts the match', (button, detail, answers, hp, left) => {
  const game = open('fox', { health: { hp, dead: false } });
  press('Begin');
  game.playRound(answers);
  game.playRound(answers);
  game.until(({ children }) => !children.round);
  expect(document.querySelector('[data-flash="loss"]') !== null).toBe(answers === LOSES_TO);
  press(button);
  expect(game.now().status).toBe('done');
  expect(screen.getByRole('status')).toHaveTextContent(detail);
  expect(screen.getByRole('meter', { name: 'HP' })).toHaveAttribute('aria-valuenow', `${left}`);
});
