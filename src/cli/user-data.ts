import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where this system's programs keep the user's data. */
export function userDataFolder(): string {
  const { XDG_DATA_HOME = '', LOCALAPPDATA = join(homedir(), 'AppData', 'Local') } = process.env;
  if (isAbsolute(XDG_DATA_HOME)) return XDG_DATA_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA;
  return join(homedir(), process.platform === 'darwin' ? 'Library/Application Support' : '.local/share');
}
