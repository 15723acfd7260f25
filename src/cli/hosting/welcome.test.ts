import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { welcome } from './welcome.ts';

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
