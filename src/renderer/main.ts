import '@fontsource-variable/inter'
import '@fontsource/philosopher/700.css'
import './app/warm-fonts'
import { mount } from 'svelte'
import App from './app/App.svelte'
import { on } from './app/bridge'
import { preloadScreens } from './app/screens'
import { stepZoom } from './app/zoom'
import { dialogOpened } from './ui/dialog-events'
import { listenToInput } from './ui/keys'
import './styles/fonts.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'

listenToInput(stepZoom)
on('zoom', stepZoom)
on('dialog', dialogOpened)
mount(App, { target: document.body })
preloadScreens()
