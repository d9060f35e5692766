/** This folder runs in the main process, so it may use nothing that needs a window. */
import { render } from 'svelte/server'
import type { ReportWriter } from '../../../shared/arena/report'
import { language } from '../../locales/language.svelte'
import base from '../../styles/base.css?inline'
import { leaksUiOf } from './leaks-uis'
import paper from './paper.css?inline'
import Report from './Report.svelte'

const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; font-src data:; base-uri 'none'; form-action 'none'"

/** Svelte leaves comments for a script to hydrate. Users' text cannot match, since its `<` is escaped. */
function withoutComments(html: string): string {
  return html.replace(/<!--.*?-->/g, '')
}

export const writer: ReportWriter = {
  reportHtml(data, wanted) {
    language.current = wanted
    const { head, body } = render(Report, { props: data })
    return `<!doctype html>
<html lang="${wanted}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${base}${paper}</style>
${withoutComments(head)}
</head>
<body>${withoutComments(body)}</body>
</html>
`
  },
  describeLeaks(game, leaks, wanted) {
    language.current = wanted
    return leaksUiOf(game).describe(leaks)
  },
}
