import { expect, test } from 'vitest';
import { judgeDisk } from './throwaway-disk.ts';

const mount = (at, type, source = '/') => `36 35 98:0 ${source} ${at} rw,noatime master:1 - ${type} /dev/sda rw\n`;
const volume = (name, at = '/data') => mount(at, 'ext4', `/var/lib/docker/volumes/${name}/_data`);
const CONTAINER = mount('/', 'overlay');
const RENDER = { RENDER: 'true' };

test.each([
  ['a computer', '/home/ann/potluck', mount('/', 'ext4'), {}],
  ["a computer's temporary folder", '/tmp/try', mount('/', 'ext4') + mount('/tmp', 'tmpfs'), {}],
  ['a named volume', '/data', CONTAINER + volume('potluck'), {}],
  ['a folder in a volume whose path has a space', '/my data/cards', CONTAINER + volume('v', '/my\\040data'), {}],
  ['a named volume over a nameless one', '/data', CONTAINER + volume('a'.repeat(64)) + volume('potluck'), {}],
  ["Render's disk", '/var/data/potluck', CONTAINER + mount('/var/data', 'ext4'), RENDER],
  ['mounts that cannot be read', '/data', 'nonsense\n', RENDER],
])('nothing is said of %s', (_, folder, mounts, env) => {
  expect(judgeDisk(folder, mounts, env)).toEqual([]);
});

test.each([
  ['no volume', CONTAINER, {}],
  ['no volume, whatever its storage', mount('/', 'btrfs'), { container: 'oci' }],
  ['a volume elsewhere', CONTAINER + volume('potluck', '/dat'), {}],
  ['a nameless volume', CONTAINER + volume('0f'.repeat(32)), {}],
  ['a folder in memory', CONTAINER + mount('/data', 'tmpfs'), {}],
  ["a pod's scratch folder", CONTAINER + mount('/data', 'ext4', '/pods/1/volumes/kubernetes.io~empty-dir/d'), {}],
])('a container with %s gets a warning', (_, mounts, env) => {
  expect(judgeDisk('/data', mounts, env).join('\n')).toMatch(/EVERY TABLE WILL BE LOST.*\n.*-v potluck:\/data/);
});

test('Render without a disk is refused, unless the host insists', () => {
  expect(() => judgeDisk('/var/data', CONTAINER, RENDER)).toThrow(/Render erases \/var\/data.*Add a disk/);
  const insisting = { ...RENDER, POTLUCK_THROWAWAY_DISK: 'allow' };
  expect(judgeDisk('/var/data', CONTAINER, insisting).join()).toMatch(/WILL BE LOST.*Add a disk/);
});
