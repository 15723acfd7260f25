// `npm run site`: builds the page alone into site/, for a static host.
import { installIfNeeded } from './install.js';
import { run } from './run.js';

installIfNeeded();
// Under any other NODE_ENV, Vite builds a page that expects a development server.
run(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--mode', 'site', '--logLevel', 'warn'], {
  NODE_ENV: 'production',
});
console.log('The site is in site/. Copy what is in it to any static host, under any path.');
