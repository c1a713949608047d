import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const PAGES = ['hexhand', 'phaser', 'canvas', 'rules', 'inputs', 'phaserTitle'];

export default defineConfig({
  root: `${import.meta.dirname}/pages`,
  base: './',
  publicDir: '../../../public',
  logLevel: 'error',
  plugins: [react()],
  build: {
    assetsInlineLimit: 0,
    outDir: '../../../bench-results/site',
    emptyOutDir: true,
    rollupOptions: { input: PAGES.map((page) => `${import.meta.dirname}/pages/${page}.html`) },
  },
});
