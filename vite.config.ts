import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { offlineApp } from './scripts/offlineApp.js';

export default defineConfig({
  // Relative URLs let the build run under any sub-path.
  base: './',
  plugins: [react(), offlineApp()],
  build: {
    // Inlined art would count as script and delay the title.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
  },
});
