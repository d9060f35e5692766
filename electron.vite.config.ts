import { defineConfig } from 'electron-vite'

export default defineConfig({
  main: {
    build: {
      rollupOptions: {
        input: { cli: 'src/main/cli/index.ts' },
        // One flat folder, so that every chunk is the same distance from resources/.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
})
