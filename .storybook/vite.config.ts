import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// The game's own configuration would add its service worker to Storybook.
export default defineConfig({ plugins: [react()], build: { assetsInlineLimit: 0 } });
