import './styles/index.css';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { showPreferences } from './app/appearance.ts';
import { guardDoubleTaps } from './double-tap.ts';
import { keepForOffline } from './offline/install.ts';
import { reloadIfReplaced } from './offline/new-version.ts';

showPreferences();
guardDoubleTaps();
render(<App />, document.getElementById('app') as HTMLElement);
addEventListener('vite:preloadError', reloadIfReplaced);
if (import.meta.env.PROD) keepForOffline();
