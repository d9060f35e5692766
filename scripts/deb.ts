// Makes the .deb with dpkg-deb alone, from the app's folder and the files in build/linux.
import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { version } from '../package.json'

const ROOT = join(import.meta.dirname, '..')
const APP = 'usr/lib/parlour'
const DOCS = 'usr/share/doc/parlour'
const ICONS = 'usr/share/icons/hicolor'
/** With the files that it links to, which the app itself holds only inside its archive. */
const MANUAL = ['README.md', 'docs', 'resources/bots', 'resources/programs', 'resources/machine.json']

/** Each path in the package, and where it is in the project. */
const COPIES = {
  'DEBIAN/postinst': 'build/linux/postinst',
  'DEBIAN/postrm': 'build/linux/postrm',
  'usr/share/applications/parlour.desktop': 'build/linux/parlour.desktop',
  'usr/share/lintian/overrides/parlour': 'build/linux/lintian-overrides',
  'usr/share/parlour/apparmor-profile': 'build/linux/apparmor-profile',
  [`${ICONS}/48x48/apps/parlour.png`]: 'build/linux/icon-48.png',
  [`${ICONS}/128x128/apps/parlour.png`]: 'resources/icon.png',
  [`${ICONS}/512x512/apps/parlour.png`]: 'build/icon.png',
  [`${ICONS}/scalable/apps/parlour.svg`]: 'build/icon.svg',
  ...Object.fromEntries(MANUAL.map((path) => [`${DOCS}/${path}`, path])),
}

const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8')
const compress = (text: string): Buffer => gzipSync(text, { level: 9 })

function changelog(control: string): string {
  const maintainer = /^Maintainer: (.*)/m.exec(control)?.[1]
  const date = new Date().toUTCString().replace('GMT', '+0000')
  return `parlour (${version}) stable; urgency=medium\n\n  * See NEWS.gz.\n\n -- ${maintainer}  ${date}\n`
}

/** Lays the package's files out in `tree`, and gives its architecture. */
function layOut(appFolder: string, tree: string): string {
  const shell = (command: string): string =>
    execFileSync('sh', ['-ec', command], { cwd: tree, encoding: 'utf8' })
  const place = (path: string): string => {
    mkdirSync(dirname(join(tree, path)), { recursive: true })
    return join(tree, path)
  }
  const architecture = shell('dpkg --print-architecture').trim()
  const control = read('build/linux/control')

  cpSync(appFolder, place(APP), { recursive: true })
  renameSync(place(`${APP}/AppRun`), place(`${APP}/command`))
  symlinkSync('../lib/parlour/command', place('usr/bin/parlour'))
  for (const [path, source] of Object.entries(COPIES))
    cpSync(join(ROOT, source), place(path), { recursive: true })
  writeFileSync(place(`${DOCS}/copyright`), read('build/linux/copyright') + read('LICENSE'))
  writeFileSync(place(`${DOCS}/changelog.gz`), compress(changelog(control)))
  writeFileSync(place(`${DOCS}/NEWS.gz`), compress(read('CHANGELOG.md')))
  writeFileSync(place('usr/share/man/man6/parlour.6.gz'), compress(read('build/linux/parlour.6')))

  const size = parseInt(shell('du --summarize --apparent-size --block-size=1K usr'))
  const fields = `Version: ${version}\nArchitecture: ${architecture}\nInstalled-Size: ${size}\n`
  writeFileSync(place('DEBIAN/control'), control + fields)
  shell('find usr -type f -exec md5sum {} + > DEBIAN/md5sums')

  // The builder's umask must not show, and a library is not a program.
  shell(`chmod -R u=rwX,go=rX . && chmod a-x ${APP}/*.so*`)
  // Chromium sets its sandbox up through this helper wherever users may not make namespaces.
  chmodSync(place(`${APP}/chrome-sandbox`), 0o4755)
  return architecture
}

/** Gives the path of the .deb, which is put beside the folder. */
export function makeDeb(appFolder: string): string {
  const tree = mkdtempSync(`${appFolder}-deb-`)
  try {
    const path = join(dirname(appFolder), `parlour_${version}_${layOut(appFolder, tree)}.deb`)
    // The default level takes minutes.
    const env = { DPKG_DEB_COMPRESSOR_LEVEL: '1', ...process.env }
    execFileSync('dpkg-deb', ['--root-owner-group', '--build', tree, path], { env })
    return path
  } finally {
    rmSync(tree, { recursive: true })
  }
}
