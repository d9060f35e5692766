// Repairs `npm install --global <git URL>`, and does nothing at any other time.
// npm runs an inner install to get the clone its build tools, but lets --global leak into it. So that install
// brings no tools, sets the package's real folder aside, and leaves in its place a link to the temporary clone.
import { execSync } from 'node:child_process'
import { existsSync, readdirSync, renameSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'

const { npm_config_global: global, _PACOTE_NO_PREPARE_: gitUrl } = process.env

if (global === 'true' && gitUrl && !existsSync('node_modules')) {
  const root = execSync('npm root --global', { encoding: 'utf8' }).trim()
  const setAside = readdirSync(root).find((name) => name.startsWith('.parlour-'))
  unlinkSync(join(root, 'parlour'))
  renameSync(join(root, setAside), join(root, 'parlour'))
  execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts', { stdio: 'inherit' })
}
