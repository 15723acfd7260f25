import { execFileSync } from 'node:child_process';
import { findNumpy } from '../../../scripts/programs.js';

export const python = findNumpy();
if (!python) throw new Error('These tests need a Python with NumPy. `npm test` installs one, or says how');

const PRINT = `
import json, sys, numpy
def arrays(path):
    return {name: {"type": array.dtype.str[1:], "values": array.tolist()} for name, array in numpy.load(path, allow_pickle=False).items()}
print(json.dumps([arrays(path) for path in sys.argv[1:]]))`;

/** Each file's arrays, as NumPy reads them: `{ type, values }` by name. */
export const loadNpz = (...paths) =>
  JSON.parse(execFileSync(python, ['-c', PRINT, ...paths], { encoding: 'utf8', maxBuffer: 1 << 28 }));
