import { constants, setPriority } from 'node:os';

export { think as default } from '../../bots/index.ts';

// On Linux this lowers only the calling thread, so people's moves come first for the processor too.
if (process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_LOW);
  } catch {
    // Some sandboxes forbid it. The bots then think at the usual priority.
  }
}
