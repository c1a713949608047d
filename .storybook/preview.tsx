import type { Preview } from '@storybook/react-vite';
import '../src/ui/global.css';
import './preview.css';
import { Motion } from '../src/ui/Motion';

const preview: Preview = {
  tags: ['autodocs'],
  parameters: { layout: 'centered', a11y: { test: 'error' } },
  decorators: [
    (Story, { parameters: { stage } }) => (
      <Motion>
        {/* `parameters.stage` is the height of a piece of the 640-wide stage to stand on. */}
        <div className="ground" style={stage ? { width: 640, height: stage, padding: 0 } : {}}>
          <Story />
        </div>
      </Motion>
    ),
  ],
};

export default preview;
