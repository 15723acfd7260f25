// A push service on loopback. It checks each message's signature (RFC 8292), and decrypts it as a browser would (RFC 8291).
import { createDecipheriv, createECDH, createPublicKey, type ECDH, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { Pushed } from '../../room/push-wire.ts';

export interface Received {
  readonly message: Pushed;
  readonly headers: IncomingHttpHeaders;
  /** The signed claims, and the key that signed them. Null if the signature is wrong. */
  readonly signed: { aud: string; sub: string; exp: number; key: string } | null;
}

export interface Inbox {
  readonly subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  /** Every message that was posted, whatever the answer. */
  readonly received: Received[];
  /** How to answer the next messages. After these, it is 201. */
  readonly answers: ((response: ServerResponse) => void)[];
}

const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, length: number): Buffer =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, length));

function decrypt(body: Buffer, own: ECDH, auth: Buffer): Pushed {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), own.getPublicKey(), sender]);
  const secret = derive(own.computeSecret(sender), auth, info, 32);
  const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
  const cipher = createDecipheriv('aes-128-gcm', key, derive(secret, salt, 'Content-Encoding: nonce\0', 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

function readSignature(authorization = ''): Received['signed'] {
  const [, head, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  if (!key) return null;
  const [x, y] = [1, 33].map((from) => Buffer.from(key, 'base64url').toString('base64url', from, from + 32));
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const options = { key: signer, dsaEncoding: 'ieee-p1363' } as const;
  if (!verify('sha256', Buffer.from(`${head}.${claims}`), options, Buffer.from(signature, 'base64url'))) return null;
  return { ...JSON.parse(Buffer.from(claims, 'base64url').toString()), key };
}

/** It runs until the test ends. Give a server its `origin` as the only push host. */
export async function pushService(): Promise<{ origin: string; open(): Inbox }> {
  const inboxes = new Map<string | undefined, Inbox & { read(body: Buffer): Pushed }>();
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    const inbox = inboxes.get(url);
    if (!inbox) return void response.writeHead(404).end();
    const message = inbox.read(await buffer(request));
    inbox.received.push({ message, headers, signed: readSignature(headers.authorization) });
    const answer = inbox.answers.shift();
    if (answer) answer(response);
    else response.writeHead(201).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    open() {
      const [own, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/inbox/${inboxes.size}`];
      const keys = { p256dh: own.generateKeys('base64url'), auth: auth.toString('base64url') };
      const inbox = { subscription: { endpoint: origin + path, keys }, received: [], answers: [] };
      inboxes.set(path, { ...inbox, read: (body) => decrypt(body, own, auth) });
      return inbox;
    },
  };
}
