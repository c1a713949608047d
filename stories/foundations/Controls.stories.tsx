import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { fn } from 'storybook/test';
import type { Shape } from '../../src/rules/janken';
import { Aside } from '../../src/ui/Aside';
import { Button, type ButtonProps } from '../../src/ui/Button';
import { FileButton } from '../../src/ui/FileButton';
import { Icon, ICONS } from '../../src/ui/Icon';
import { ShapePicker } from '../../src/ui/ShapePicker';
import { Slider } from '../../src/ui/Slider';
import { ThumbButton } from '../../src/ui/touch/ThumbButton';
import { ThumbPad } from '../../src/ui/touch/ThumbPad';
import { Page, Section, Specimen } from '../Page';

export default {
  title: 'Controls/Overview',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta;

const BUTTONS: Record<string, Omit<ButtonProps, 'onPress'>> = {
  Primary: { look: 'primary', children: 'Start' },
  Plain: { children: 'Options' },
  'With an aside': {
    children: (
      <>
        Gambler <Aside>Best: 40 gold</Aside>
      </>
    ),
  },
  Resting: { resting: true, children: 'Continue' },
  Tile: { look: 'tile', pressed: false, children: 'Near' },
  'Tile, chosen': { look: 'tile', pressed: true, children: 'Far' },
};

/** A thumb button pins itself to the corner of whatever contains it. */
const CORNER = { width: 96, height: 96, contain: 'layout' };

function Overview(): ReactNode {
  const [shape, setShape] = useState<Shape>('paper');
  const [volume, setVolume] = useState(60);
  const slider = { unit: '%', min: 0, max: 100, step: 5, value: volume, onChange: setVolume };
  return (
    <Page
      title="Controls"
      note="Each works by touch, mouse and keyboard. Press Tab to see the focus ring."
    >
      <Section title="Buttons">
        {Object.entries(BUTTONS).map(([title, props]) => (
          <Specimen key={title} title={title}>
            <Button {...props} onPress={fn()} />
          </Specimen>
        ))}
        <Specimen title="File">
          <FileButton onChoose={fn()}>Open a file</FileButton>
        </Specimen>
      </Section>
      <Section title="Round buttons and icons">
        {(Object.keys(ICONS) as (keyof typeof ICONS)[]).map((name) => (
          <Specimen key={name} title={name}>
            <Button look="round" label={name} onPress={fn()}>
              <Icon name={name} />
            </Button>
          </Specimen>
        ))}
      </Section>
      <Section title="Shape picker">
        <Specimen title="Open">
          <ShapePicker selected={shape} onPick={setShape} />
        </Specimen>
        <Specimen title="Resting">
          <ShapePicker resting onPick={fn()} />
        </Specimen>
      </Section>
      <Section title="Sliders">
        <Specimen title="Full">
          <div style={{ width: 280 }}>
            <Slider label="Effects" {...slider} />
          </div>
        </Specimen>
        <Specimen title="Compact">
          <div style={{ width: 280 }}>
            <Slider compact label="Music" {...slider} />
          </div>
        </Specimen>
      </Section>
      <Section title="For thumbs">
        <Specimen title="Pad">
          <ThumbPad onPress={fn()} onRelease={fn()} />
        </Specimen>
        <Specimen title="Sideways pad">
          <ThumbPad sideways onPress={fn()} onRelease={fn()} />
        </Specimen>
        <Specimen title="Action">
          <div style={CORNER}>
            <ThumbButton label="Ping" onPress={fn()} />
          </div>
        </Specimen>
        <Specimen title="Resting">
          <div style={CORNER}>
            <ThumbButton label="Ping" resting onPress={fn()} />
          </div>
        </Specimen>
      </Section>
    </Page>
  );
}

export const EveryControl: StoryObj = { render: () => <Overview /> };
