// Slow readers, over real connections.
import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { eventually } from '../testing/host.ts';
import { SocketClient } from '../testing/socket-client.ts';
import { SocketWriter } from './socket-writer.ts';

const FILLER = 20_000;
const tableAt = (seq) => ({ seq, filler: `${seq}`.padEnd(FILLER, '.') });
const partsAt = (seq) => ({ publicFields: tableAt(seq), privateFields: { seat: 0 }, board: null, seatView: null });

async function stalledReader() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const line = new SocketClient({ url: `http://127.0.0.1:${server.address().port}`, id: 'any' }, null);
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(line.socket, 'open')]);
  line.socket.pause();
  onTestFinished(() => {
    line.socket.terminate();
    server.close();
  });
  return { line, socket, writer: new SocketWriter(socket, request.socket) };
}

test.each([false, true])('100 MB of changes hold one table for a stalled reader (patches: %s)', async (changesOnly) => {
  const { line, socket, writer } = await stalledReader();
  writer.changesOnly = changesOnly;
  let held = 0;
  for (let seq = 1; seq <= 5000; seq++) {
    writer.show(partsAt(seq));
    await nextTurn();
    held = Math.max(held, socket.bufferedAmount);
  }
  expect(held).toBeGreaterThan(0);
  expect(held).toBeLessThan(5 * FILLER);
  line.socket.resume();
  expect(await line.until(({ seq }) => seq === 5000)).toMatchObject(tableAt(5000));
  expect(line.heard.length).toBeLessThan(2500);
});

test('messages arrive whole and in order, at each length where a frame changes its form', async () => {
  const { line, socket, writer } = await stalledReader();
  line.socket.resume();
  const withLength = (bytes) => {
    const message = { type: 'error', ref: 'Қ🃏' };
    return { ...message, ref: message.ref + '.'.repeat(bytes - Buffer.byteLength(JSON.stringify(message))) };
  };
  const messages = [125, 126, 127, 65_535, 65_536].map(withLength);
  for (const message of messages) writer.send(message);
  await eventually(() => line.messages).toEqual(messages);
  writer.show(partsAt(1));
  socket.close(4000);
  expect(await line.closed).toBe(4000);
  expect(line.messages).toMatchObject([...messages, tableAt(1)]);
});

test('a client that keeps asking and never reads is cut off', async () => {
  const { socket, writer } = await stalledReader();
  let sent = 0;
  while (socket.readyState === socket.OPEN && sent++ < 5000) writer.send(tableAt(sent));
  expect(sent).toBeLessThan(2500);
});

test('so is one that keeps pinging', async () => {
  const { line, socket, writer } = await stalledReader();
  for (let seq = 1; socket.bufferedAmount === 0; seq++) await nextTurn(writer.show(partsAt(seq)));
  await eventually(() => {
    for (let i = 0; i < 2000; i++) line.socket.ping('x'.repeat(125));
    return socket.readyState;
  }).toBe(socket.CLOSED);
});
