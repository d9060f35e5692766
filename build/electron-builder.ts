import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Configuration } from 'electron-builder'

export const config: Configuration = {
  appId: 'app.parlour.desktop',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  publish: null,

  files: ['out', 'resources', '!out/*/LICENSES.md'],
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

  extraMetadata: { main: 'out/main/packaged.js', desktopName: 'parlour.desktop' },

  // The .deb is made from the folder, by scripts/deb.ts.
  linux: {
    icon: 'build/icon.png',
    category: 'Game;CardGame',
    syncDesktopName: true,
    // It replaces electron-builder's own, which silently turns the sandbox off where it cannot start.
    extraFiles: { from: 'build/linux/parlour', to: 'AppRun' },
  },
  // The default tools make an AppImage that needs libfuse2, and has --no-sandbox in its menu entry.
  toolsets: { appimage: '1.0.3' },
  win: { target: 'nsis' },
  nsis: { oneClick: false, installerLanguages: ['en_US', 'ru_RU'] },
  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.card-games',
    minimumSystemVersion: '13.0',
  },
}
