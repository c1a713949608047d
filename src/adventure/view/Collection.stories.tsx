import type { Meta, StoryObj } from '@storybook/react-vite';
import { CONTROLS } from '../../../stories/screens/controls';
import { CHARM_IDS } from '../model/charms/ids';
import { Panel } from '../../ui/Panel';
import { Collection } from './Collection';

export default {
  title: 'Adventure/Collection',
  component: Collection,
  decorators: (Story) => (
    <Panel title="Charms" wide>
      <Story />
    </Panel>
  ),
  argTypes: { found: CONTROLS.charms },
  args: { found: ['moth-cloak', 'abacus', 'lucky-cat'] },
} satisfies Meta<typeof Collection>;

type Story = StoryObj<typeof Collection>;

export const AFewFound: Story = {};
export const AllFound: Story = { args: { found: CHARM_IDS } };
