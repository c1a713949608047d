import { expect, test } from 'vitest';
import { openApp } from '../../../tests/support/app';
import { listen } from '../../../tests/support/listener';
import { storageWith } from '../../../tests/support/settings';
import { QUIET_TICKS } from '../../input/pressGuard';

/** A player who knows only what is spoken, and has only Tab and Enter. */
async function openUnseen(hash, settings = {}) {
  const game = await openApp(hash, storageWith(settings).tab());
  const hear = listen();
  let heard = hear();
  return {
    ...game,
    /** Waits for these words, and returns all that was said up to them. */
    hears(words) {
      for (let ticks = 0; !words.test(heard); ticks += 5) {
        if (ticks > 600) throw new Error(`Heard "${heard}", and not ${words}`);
        game.tick(5);
        heard += ` ${hear()}`;
      }
      expect(document.activeElement, heard).not.toBe(document.body);
      const said = heard;
      heard = '';
      return said;
    },
    async press(name) {
      const isThere = ({ tagName, ariaLabel, textContent }) =>
        tagName === 'BUTTON' && (ariaLabel ?? textContent) === name;
      for (let tabs = 0; !isThere(document.activeElement); tabs += 1) {
        if (tabs > 12) throw new Error(`Tab never reaches ${name}`);
        await game.user.tab();
      }
      await game.user.keyboard('{Enter}');
      heard += ` ${hear()}`;
    },
  };
}

test('a whole duel can be played by ear', async () => {
  const game = await openUnseen('#/duel?seed=7', { untimed: true });
  game.hears(/Against Fox, level 1\..*on 1, 2, 3\. +Throw now/);
  for (let rounds = 0; rounds < 60; rounds += 1) {
    game.hears(/Choose!/);
    await game.press('Paper');
    game.hears(/paper selected/);
    await game.press('Throw now');
    const said = game.hears(/(Victory!|Draw|You Lose).*Your paper against \w+\. Rin \d, \w+ \d/);
    if (!/Rin 2|, \w+ 2\./.test(said)) continue;
    const [way] = /Go to next level|Try again|Ring the bell/.exec(game.hears(/Level (won|lost)/));
    game.tick(QUIET_TICKS);
    await game.press(way);
    if (way === 'Ring the bell') break;
  }
  await game.curtain();
  expect(game.hears(/Back to title/)).toMatch(/The town sees the dawn.*Rounds: \d+ won/);
  expect(game.app.best.get().scores).toEqual({ 'assisted/duel': 3 });
});

test('the gambler can be played by ear, to the last coin', async () => {
  const game = await openUnseen('#/wager?seed=7');
  game.hears(/You have 25 gold\. A throw costs 5.*Rock/);
  for (let purse = 25; purse > 0;) {
    await game.press('Rock');
    const said = game.hears(/Your rock against \w+\. You (win|lose)/);
    purse += said.includes('You win') ? 5 : -5;
    expect(said).toMatch(`Purse: ${purse} gold`);
  }
  await game.press('Rock');
  game.hears(/purse is short.*Start with a new purse/);
});

test('the mind reader can be played by ear, and its account is spoken', async () => {
  const game = await openUnseen('#/reader?seed=7');
  game.hears(/Against the ogre.*Rock/);
  for (let round = 0; round < 20; round += 1) {
    await game.press('Scissors');
    game.hears(/(Victory!|Draw|You Lose).*Your scissors, the ogre's \w+\. \w+/);
    game.until('shake');
  }
  await game.press('Finish');
  expect(game.hears(/Play again/)).toMatch(/What gave you away.*20 times in 20/);
});
