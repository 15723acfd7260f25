import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { reachOf, startCommand, welcome } from './welcome.ts';

const address = (text, internal = false) => [{ address: text, family: text.includes(':') ? 'IPv6' : 'IPv4', internal }];
const LOOPBACK = { lo: address('127.0.0.1', true) };
const LAPTOP = {
  ...LOOPBACK,
  docker0: address('172.17.0.1'),
  utun3: address('192.168.99.2'),
  en1: address('169.254.3.3'),
  wlan0: [...address('fe80::1'), ...address('10.0.0.23')],
};
const linesFor = (host, interfaces = LAPTOP) =>
  welcome({ host, port: 4747, publicUrl: null, interfaces, colour: false, command: 'potluck serve' });

test('on every interface, it gives the home network first, with its QR code', () => {
  const lines = linesFor('0.0.0.0');
  expect(lines.join('\n').match(/http:\S+/g)).toEqual(
    ['127.0.0.1', '10.0.0.23', '192.168.99.2', '172.17.0.1'].map((host) => `http://${host}:4747`),
  );
  const drawn = lines.filter((line) => /[█▀]/.test(line)).map((line) => [...line.slice(2)]);
  const dark = drawn.flatMap((row) => [' ▄', ' ▀'].map((marks) => row.map((mark) => marks.includes(mark))));
  const { data } = encode('http://10.0.0.23:4747', { border: 2 });
  expect(dark.slice(0, data.length)).toEqual(data);
});

test.each([
  ['127.0.0.1', LAPTOP, 'http://127.0.0.1:4747', '--host 0.0.0.0'],
  ['::1', LAPTOP, 'http://[::1]:4747', '--host 0.0.0.0'],
  ['0.0.0.0', LOOPBACK, 'http://127.0.0.1:4747', 'no network'],
])('on %s with nobody else in reach, it says so', (host, interfaces, url, advice) => {
  expect(linesFor(host, interfaces)).toEqual([`Potluck is ready at ${url}`, expect.stringContaining(advice)]);
});

test.each([
  ['127.0.0.1', null, LAPTOP, { address: null, command: 'potluck serve --host 0.0.0.0' }],
  ['0.0.0.0', null, LAPTOP, { address: 'http://10.0.0.23:4747/', command: null }],
  ['0.0.0.0', null, LOOPBACK, { address: null, command: null }],
  ['192.168.1.5', null, LAPTOP, { address: 'http://192.168.1.5:4747/', command: null }],
  ['127.0.0.1', new URL('https://example.com/cards'), LAPTOP, { address: 'https://example.com/cards/', command: null }],
])('the lobby is told how others reach a server on %s', (host, publicUrl, interfaces, reach) => {
  expect(reachOf({ host, port: 4747, publicUrl, interfaces, command: 'potluck serve' })).toEqual(reach);
});

test.each([
  ['start', 'linux', 'npm start --'],
  ['start', 'win32', 'npm.cmd start --'],
  ['npx', 'darwin', 'npx potluck serve'],
  [undefined, 'linux', 'potluck serve'],
])('advice repeats the way that the server was started: %s on %s', (event, platform, command) => {
  expect(startCommand({ npm_lifecycle_event: event }, platform)).toBe(command);
});
