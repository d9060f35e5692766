// For `npm install --global <git URL>`, npm 10 and 11 build the clone without fetching its build tools. Say what works.
import { existsSync } from 'node:fs'

if (process.env.npm_config_global === 'true' && !existsSync('node_modules')) {
  console.error(`Parlour cannot be built during a global install. Pack it first:
  npm pack --allow-git=all GIT_URL
  npm install --global ./parlour-${process.env.npm_package_version}.tgz`)
  process.exit(1)
}
