import type { KnipConfig } from 'knip'

export default {
  // The other entries are found in package.json and the tools' configs.
  entry: ['src/renderer/main.ts', 'tests/without-electron.ts', 'bench/suites/*.ts'],
  project: ['{src,bench,build,scripts,tests}/**/*.{ts,svelte}', '!tests/fixtures/**'],
  cycles: { dynamicImports: true },
  // Programs of the system.
  ignoreBinaries: [
    'apt-cache',
    'apt-get',
    'chattr',
    'dpkg-deb',
    'dpkg-query',
    'ldd',
    'mount',
    'openssl',
    'soffice',
    'umount',
    'Xvfb',
  ],
  // A test imports from the app:// protocol.
  ignoreDependencies: ['app'],
} satisfies KnipConfig
