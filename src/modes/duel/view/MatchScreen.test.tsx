import { act, fireEvent, render, screen } from '@testing-library/react';
import { Profiler } from 'react';
import { expect, test } from 'vitest';
import { matchSetup, pouchOf } from '../../../../tests/support/matchSetup';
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
const pouches = () => screen.getAllByRole('img', { name: /pouch/ }).map((row) => row.ariaLabel);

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
    press(new RegExp(`^${answers[round().context.opponent]}: `, 'i'));
    press('Throw now');
    reach('outcome');
  }
  const tick = (ticks) => act(() => clock.advance(ticks));
  return { ...game, ...view, until, reach, playRound, tick, commits: () => commits };
}

const HABITS = {
  meanings: ['paper', 'rock', 'scissors'],
  practice: ['paper', 'rock', 'scissors'].map((shape, sign) => ({ sign, shape })),
};

test.each([
  [0, []],
  [1, ['Tail up means paper']],
  [2, ['Tail up means paper', 'Tail low means rock']],
])('with %i clues the notebook confirms as many signs, and advises nothing', (clues, known) => {
  open('fox', { habits: HABITS, clues, truth: 0.72 });
  const page = screen.getByRole('region', { name: 'Notebook' });
  expect([...new Set(page.textContent.match(/Tail \w+ means [a-z]+/g))]).toEqual(known);
  expect(page).toHaveTextContent('Tail curled: scissors once');
  expect(page).toHaveTextContent('72%');
  expect(page).not.toHaveTextContent(/beat|throw (rock|paper|scissors)/i);
  expect(screen.getByRole('button', { name: 'Begin' })).toHaveFocus();
});

test.each([
  ['2-2-1', '3-2-1', 'Whoever runs out first loses', 'Begin'],
  ['2-2-2', '3-2-1', 'If we both run out, I lose', 'Begin'],
  ['1-0-0', '3-2-1', 'too few tokens to win', 'Begin'],
  ['0-0-0', '0-0-0', 'this match is lost', 'Give up the match'],
  ['1-0-0', '0-0-0', 'this match is mine', 'Begin'],
])('with %s against %s the notebook says "%s"', (hers, his, terms, button) => {
  open('fox', { pouch: pouchOf(hers), rivalPouch: pouchOf(his) });
  expect(screen.getByRole('region', { name: 'Notebook' })).toHaveTextContent(terms);
  expect(screen.getByRole('button', { name: button })).toHaveFocus();
});

test('both pouches are open, and each loses its token as the hands come out', () => {
  const game = open('fox', { pouch: pouchOf('0-1-2'), rivalPouch: pouchOf('3-0-0') });
  press('Begin');
  game.reach('shake');
  expect(pouches()).toEqual([
    'Your pouch: no rock, 1 paper, 2 scissors',
    "Fox's pouch: 3 rock, no paper, no scissors",
  ]);
  press('Throw now');
  const spent = [
    'Your pouch: no rock, no paper, 2 scissors',
    "Fox's pouch: 2 rock, no paper, no scissors",
  ];
  expect(pouches()).toEqual(spent);
  game.reach('outcome');
  expect(pouches()).toEqual(spent);
});

test.each(['countdown', 'shake'])(
  'in the %s, a shape that the player lacks is refused in words',
  (phase) => {
    const game = open('fox', { pouch: pouchOf('2-0-1') });
    const refusal = () => screen.queryByText(/^No paper left/);
    press('Begin');
    game.reach(phase);
    press('Paper: 0');
    expect(refusal()).toHaveTextContent('You are still on rock');
    press('Scissors: 1');
    expect(refusal()).toBeNull();
    press('Paper: 0');
    game.reach('shake');
    press('Throw now');
    expect([game.view().throws.player, refusal()]).toEqual(['scissors', null]);
  },
);

test('the tell is named as it looks, and moves with the clock but without a commit', () => {
  const game = open('ogre');
  const names = ['Gourd', 'Club', 'Bell'];
  const spoken = () => document.querySelector('p[aria-live]');
  press('Begin');
  expect(tell()).toBeNull();
  game.reach('shake');
  const { feint, sign } = game.now().context.bout.mind.intent;
  expect(spoken()).toHaveTextContent(`${names[feint]}, but that is a feint`);
  const [commits, { transform }] = [game.commits(), tell().style];
  game.tick(49);
  expect(game.commits()).toBe(commits);
  expect(tell().style.transform).not.toBe(transform);
  game.tick(1);
  expect(tell().dataset.tell).toBe(`${sign}`);
  expect(spoken()).toHaveTextContent(`${names[sign]} means`);
});

test('before the switch, the page is the same whatever the ogre means to do', () => {
  const pages = new Set();
  const intents = new Set();
  for (let seed = 0; seed < 30; seed += 1) {
    const input = { setup: matchSetup('ogre', { truth: 0.4 }), seed };
    const { intent } = run(match, input).now().context.bout.mind;
    if (intent.feint !== 0) continue;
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
  [{ truth: 1 }, /^Tail low, then rock$/],
  [{ truth: 0 }, /^Tail \w+, then rock: the tell lied$/],
  [{ truth: 0, clues: 0 }, /^Tail \w+, then rock$/],
])('after a round with %o, the note says %s', (changes, note) => {
  const game = open('fox', { ...changes, habits: HABITS, rivalPouch: pouchOf('3-0-0') });
  press('Begin');
  game.playRound(BEATS);
  expect(screen.getByText(note)).toBeInTheDocument();
});

test.each([
  [5, true],
  [0, false],
])('a loss at %i HP says what the rematch restores, if there is one', (hp, isSaid) => {
  const changes = { pouch: pouchOf('0-0-2'), rivalPouch: pouchOf('3-0-0') };
  const game = open('fox', { ...changes, health: { hp, dead: false } });
  press('Begin');
  for (const answers of [LOSES_TO, LOSES_TO]) game.playRound(answers);
  game.until(({ children }) => !children.round);
  const spoken = screen.queryByRole('group', { name: /will hold 1 rock, 1 paper, 2 scissors/ });
  const shown = screen.queryByText(/^Both pouches refill/);
  expect([spoken !== null, shown !== null]).toEqual([isSaid, isSaid]);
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
