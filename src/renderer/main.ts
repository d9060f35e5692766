import '@fontsource-variable/inter'
import '@fontsource/philosopher/700.css'
import { mount } from 'svelte'
import App from './app/App.svelte'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'

mount(App, { target: document.body })
