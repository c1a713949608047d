import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative URLs let the build run under any sub-path.
  base: './',
  plugins: [react()],
  // Inlined art would count as script and delay the title.
  build: { assetsInlineLimit: 0 },
});
