import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties, ReactNode } from 'react';
import { Fighter, type FighterProps } from '../../src/ui/fighter/Fighter';
import { POSES, type Pose } from '../../src/ui/fighter/poses';
import { frameStyle } from '../../src/ui/render/Sprite';
import { Page, Section, Specimen } from '../Page';
import { loadImage } from '../skin/picture';
import { ART_FILES, galleryOf, PUPPETS, type ArtFile, type Gallery } from './catalogue';

export default {
  title: 'Art',
  tags: ['!autodocs', '!test'],
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta;

interface Measured extends ArtFile {
  width: number;
  height: number;
}

const GROUND: CSSProperties = { borderRadius: 8, backgroundColor: 'var(--dusk)' };

async function measure(file: ArtFile): Promise<Measured> {
  const { naturalWidth: width, naturalHeight: height } = await loadImage(file.url);
  return { ...file, width, height };
}

function sectionOf({ path, url, sheets, width, height }: Measured, cellHeight: number): ReactNode {
  const [grid] = sheets;
  if (!grid) {
    return (
      <Section key={path} title={path} note={`${width}x${height}`}>
        <img src={url} alt={path} style={{ ...GROUND, maxWidth: '100%' }} />
      </Section>
    );
  }
  const cell = { width: width / grid.columns, height: height / grid.rows };
  const size = { height: cellHeight, width: (cellHeight * cell.width) / cell.height };
  return (
    <Section
      key={path}
      title={path}
      note={`${grid.columns}x${grid.rows} cells of ${cell.width}x${cell.height}`}
    >
      {sheets.flatMap((sheet, index) =>
        Object.keys(sheet.frames).map((frame) => (
          <Specimen key={`${index} ${frame}`} title={frame}>
            <div style={{ ...GROUND, ...size, ...frameStyle(sheet, frame) }} />
          </Specimen>
        )),
      )}
    </Section>
  );
}

function gallery(name: Gallery, title: string, note: string, cellHeight = 96): StoryObj {
  const files = ART_FILES.filter((file) => galleryOf(file) === name);
  return {
    loaders: async () => ({ files: await Promise.all(files.map(measure)) }),
    render: (_, { loaded }) => (
      <Page title={title} note={note}>
        {(loaded.files as Measured[]).map((file) => sectionOf(file, cellHeight))}
      </Page>
    ),
  };
}

function posed(props: Pick<FighterProps, 'puppet' | 'pose'>): ReactNode {
  const booth = {
    ...GROUND,
    position: 'relative',
    width: 140,
    height: 152,
    '--u': '0.41px',
  } as const;
  return (
    <Specimen key={props.pose} title={props.pose} note={`${POSES[props.pose].mood} face`}>
      <div style={booth}>
        <Fighter {...props} facing="right" x={150} y={345} />
      </div>
    </Specimen>
  );
}

export const Poses: StoryObj = {
  render: () => (
    <Page title="Poses" note="Every fighter in every pose, assembled from the puppet parts.">
      {PUPPETS.map(({ path, puppet }) => (
        <Section key={path} title={puppet.name} note={path}>
          {(Object.keys(POSES) as Pose[]).map((pose) => posed({ puppet, pose }))}
        </Section>
      ))}
    </Page>
  ),
};

export const PuppetParts = gallery(
  'parts',
  'Puppet parts',
  'Each is drawn in place, so stacking cells makes the figure.',
  128,
);
export const Walkers = gallery(
  'walkers',
  'Walkers',
  'Four ways to face, and three strides for each.',
  72,
);
export const Props: StoryObj = {
  ...gallery('props', 'Props', 'Hands, tells, spirits, pickups and perks.'),
  tags: ['test'],
};
export const Tiles = gallery(
  'tiles',
  'Tiles',
  'The ground of the town and the meadow, in squares of 32.',
);
export const Backgrounds = gallery(
  'backgrounds',
  'Backgrounds',
  'The stage is the middle 640; the rest fills a wide screen.',
);
