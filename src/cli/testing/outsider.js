// An exec: bot for tests: outsider.js BEHAVIOUR [FOLDER]. It answers twice properly before any fault but `silent`.
// With a folder, it keeps the questions there under its process id, and starts a helper that does the same.
import { spawn } from 'node:child_process';
import { appendFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const [behaviour, folder] = process.argv.slice(2);
const note = (pid, text) => folder && appendFileSync(join(folder, `${pid}`), text);
const forever = () => new Promise(() => setInterval(() => {}, 1000));

const BEHAVIOURS = {
  first: (legal) => console.log(legal[0]),
  last: (legal) => console.log(legal.at(-1)),
  loose: (legal) => process.stdout.write(`  ${legal[0].toLowerCase().replace(/\bt([cdhs])/g, '10$1')} \r\n`),
  stubborn: (legal) => console.log(legal[0]),
  saver: (legal) => console.log(legal[0]),
  unsaved: (legal) => console.log(legal[0]),
  actions: (_, mask) => console.log(mask.lastIndexOf(1)),
  number: () => console.log(999),
  crash() {
    console.error('something broke');
    process.exit(3);
  },
  stall: forever,
  silent: forever,
  illegal: () => console.log('play JK'),
  nonsense: () => console.log('\x1b[2Jhello'),
  chatter: (legal) => console.log(`${legal[0]}\nthinking…`),
  flood() {
    for (;;) writeSync(1, 'x'.repeat(4096));
  },
};

note(process.pid, '');
const proper = ['first', 'last', 'saver', 'unsaved', 'actions'].includes(behaviour);
if (folder && !proper) {
  note(spawn(process.execPath, ['-e', 'setTimeout(() => {}, 600_000)'], { stdio: 'inherit' }).pid, '');
  process.on('SIGTERM', () => {});
}
let asked = 0;
for await (const line of createInterface({ input: process.stdin })) {
  note(process.pid, `${line}\n`);
  const { legal, mask, result } = JSON.parse(line);
  if (result) continue;
  await BEHAVIOURS[++asked > 2 || proper || behaviour === 'silent' ? behaviour : 'first'](legal, mask);
}
if (behaviour === 'stubborn') await forever();
// This takes longer than a bot that hears no results is given.
if (behaviour === 'saver') setTimeout(() => note(process.pid, '"saved"'), 1200);
if (behaviour === 'unsaved') process.exitCode = 3;
