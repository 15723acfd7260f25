// `npm start`: sets up, then serves.
import './set-up.js';

// A signal to npm ends the shell between it and this process, and goes no further.
const shell = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === shell) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, 250).unref();

process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
