import { app, session } from 'electron'
import { ORIGIN } from './protocol'

/** Must be called before the app is ready. */
export function lockDownApp(): void {
  // Chromium must not even look a host up, or look for a proxy.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')
  // With nothing to fetch, the network service needs no process of its own.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
  })
}

export function lockDownSession(): void {
  const { defaultSession } = session
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  // With any language set, the spell-checker downloads its dictionary.
  defaultSession.setSpellCheckerLanguages([])
}

/** From then on, every one of the page's files passes through the main process's thread, and waits if that is busy. */
export function blockOtherOrigins(): void {
  session.defaultSession.webRequest.onBeforeRequest(
    { urls: ['<all_urls>'], excludeUrls: [`${ORIGIN}/*`] },
    (_request, answer) => answer({ cancel: true }),
  )
}
