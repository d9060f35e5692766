name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        node: ['20.19', '24']
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Prepare the machine
        run: |
          sudo apt-get update
          sudo apt-get install --yes libgtk-3-0 libnss3 libgbm1 libasound2t64 xvfb xauth strace lintian desktop-file-utils
          # Chromium's sandbox and the offline test need user namespaces.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci --ignore-scripts
      - name: Download the pinned Electron, so that no stand-in can take its place
        run: node node_modules/electron/install.js
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - run: npm run test:slow
      - run: npm run test:package
      - run: npm run test:offline
      - run: npm run test:release
      - name: Install the .deb and play it, under Ubuntu's own limits on user namespaces
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=1
          sudo env "PATH=$PATH" npx playwright test --project=package deb.spec

  package:
    needs: test
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: '24'
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm run package -- --release
      - if: runner.os == 'Linux'
        run: npm run package -- --release --appimage
      - uses: actions/upload-artifact@v4
        with:
          name: parlour-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.AppImage
            dist/*.exe
            dist/*.dmg
