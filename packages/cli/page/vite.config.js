// `vite build packages/cli/page`. The server reads these files by name, from `dist/page` of its package.
export default {
  // The same files whatever NODE_ENV says.
  esbuild: { jsxDev: false },
  build: {
    outDir: '../dist/page',
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: 'licenses.md' },
    rollupOptions: { output: { entryFileNames: 'main.js', assetFileNames: 'style[extname]' } },
  },
};
