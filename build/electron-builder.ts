import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Configuration } from 'electron-builder'

export const config: Configuration = {
  appId: 'app.parlour.desktop',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  publish: null,

  files: ['out', 'resources', '!out/main/cli.js', '!out/*/LICENSES.md'],
  extraResources: [
    { from: 'LICENSE', to: 'licenses/parlour.txt' },
    { from: 'build/NOTICE.md', to: 'licenses/NOTICE.md' },
    { from: 'out/main/LICENSES.md', to: 'licenses/main.md' },
    { from: 'out/renderer/LICENSES.md', to: 'licenses/renderer.md' },
  ],
  electronLanguages: ['en-US', 'ru'],
  // Every library is bundled into out/, so node_modules is neither rebuilt nor copied.
  beforeBuild: () => false,
  // A runtime that is copied from node_modules still holds Electron's sample app.
  afterExtract: ({ appOutDir }) => rm(join(appOutDir, 'resources/default_app.asar'), { force: true }),

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Setting fuses breaks the signature without which Apple silicon runs nothing.
    resetAdHocDarwinSignature: true,
  },

  extraMetadata: {
    desktopName: 'parlour.desktop',
    // A .deb must name a home page. The project has none, so it names the folder that it installs.
    homepage: process.platform === 'linux' ? 'file:///opt/Parlour/' : undefined,
  },
  linux: {
    target: ['deb', 'AppImage'],
    icon: 'build/icon.png',
    category: 'Game;CardGame',
    synopsis: 'Card games and a slot, with their mathematics',
    maintainer: 'The Parlour authors',
    syncDesktopName: true,
  },
  deb: {
    packageCategory: 'games',
    // The default list lacks two libraries that Electron links against.
    depends: ['libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2t64 | libasound2', 'xdg-utils'],
    recommends: [],
  },
  win: { target: 'nsis' },
  nsis: { oneClick: false, installerLanguages: ['en_US', 'ru_RU'] },
  mac: { target: 'dmg', category: 'public.app-category.card-games' },
}
