import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import button from '../../src/ui/Button.module.css';
import panel from '../../src/ui/Panel.module.css';
import banner from '../../src/ui/signs/Banner.module.css';
import { Page, Section, Specimen } from '../Page';
import { contrast, PALETTE, PLAIN_COLOURS } from './palette';

export default {
  title: 'Foundations',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta;

const READABLE = 4.5;
const SWATCH = { width: 152, height: 80, borderRadius: 12, outline: '1px solid var(--plum)' };

function swatch(name: string): ReactNode {
  const isPlain = PLAIN_COLOURS.includes(name);
  return (
    <Specimen key={name} title={`--${name}`} note={PALETTE[name]}>
      <div style={{ ...SWATCH, ...(!isPlain && { width: 320 }), background: `var(--${name})` }} />
    </Specimen>
  );
}

function readableOn(ground: string): ReactNode {
  return (
    <Specimen key={ground} title={`On ${ground}`}>
      <div style={{ ...SWATCH, height: 196, padding: 14, background: `var(--${ground})` }}>
        {PLAIN_COLOURS.filter((name) => contrast(name, ground) >= READABLE).map((name) => (
          <p key={name} style={{ color: `var(--${name})` }}>
            {name} {contrast(name, ground).toFixed(1)}
          </p>
        ))}
      </div>
    </Specimen>
  );
}

export const Palette: StoryObj = {
  render: () => (
    <Page title="Palette" note="Warm light on indigo, as src/art/palette.css defines it.">
      <Section title="Colours">{PLAIN_COLOURS.map(swatch)}</Section>
      <Section title="Mixtures">
        {Object.keys(PALETTE)
          .filter((name) => !PLAIN_COLOURS.includes(name))
          .map(swatch)}
      </Section>
      <Section title="Text" note={`The colours with a contrast of at least ${READABLE} to 1.`}>
        {['ink', 'night', 'dusk', 'pine', 'gold', 'paper'].map(readableOn)}
      </Section>
    </Page>
  ),
  async play({ canvas }) {
    const gold = getComputedStyle(document.documentElement).getPropertyValue('--gold');
    await expect(canvas.getByText(gold)).toBeVisible();
  },
};

/** Text in one of the game's own styles, captioned with what the browser makes of it. */
function Sample({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [note, setNote] = useState('');
  function measure(holder: HTMLElement | null): void {
    if (!holder?.firstElementChild) return;
    const { fontSize, fontWeight } = getComputedStyle(holder.firstElementChild);
    setNote(`${fontSize}, weight ${fontWeight}`);
  }
  return (
    <div style={{ width: '100%' }}>
      <Specimen title={title} note={note}>
        <div ref={measure}>{children}</div>
      </Specimen>
    </div>
  );
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz 0123456789 !?&%:’';

export const Type: StoryObj = {
  render: () => (
    <Page title="Type" note="One rounded family, Fredoka, in two weights.">
      <Section title="Fredoka">
        {[500, 600].map((fontWeight) => (
          <Sample key={fontWeight} title={fontWeight === 500 ? 'Medium' : 'Semibold'}>
            <p style={{ fontWeight, fontSize: 26, overflowWrap: 'anywhere' }}>{LETTERS}</p>
          </Sample>
        ))}
      </Section>
      <Section
        title="Styles"
        note="On a 640x480 stage. They grow with it, and never fall below 14px."
      >
        <Sample title="Banner">
          <strong className={banner.headline}>You win!</strong>
        </Sample>
        <Sample title="Panel title">
          <strong className={panel.title}>Defend the harbour</strong>
        </Sample>
        <Sample title="Button">
          <span className={button.button}>Try again</span>
        </Sample>
        <Sample title="Body">
          <p>Sky spirits are after our lanterns. I need the old cannon platform.</p>
        </Sample>
        <Sample title="Small">
          <p style={{ fontSize: 'var(--text-small)' }}>Best: 40 gold</p>
        </Sample>
      </Section>
    </Page>
  ),
};
