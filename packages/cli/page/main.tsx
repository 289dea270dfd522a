import { render } from 'preact';
import { takeToken } from './api.ts';
import { App } from './app.tsx';

takeToken();
// Pasting the link of a new run on the same port changes only the fragment.
addEventListener('hashchange', () => takeToken() && location.reload());
render(<App />, document.getElementById('root') as HTMLElement);
