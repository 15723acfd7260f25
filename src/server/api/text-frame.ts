// A WebSocket text message as one buffer. `ws` writes the header and the text apart, and makes them anew for each socket,
// which is slower in `npm run bench -- server`. Sockets here use no compression, so `ws` never holds a frame back.

/** RFC 6455, section 5.2: the last fragment of a text message, and the marks of lengths that take 2 and 8 bytes. */
const WHOLE_TEXT = 0x81;
const TWO_BYTES = 126;
const EIGHT_BYTES = 127;

export function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const start = length < TWO_BYTES ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = WHOLE_TEXT;
  frame[1] = start === 2 ? length : start === 4 ? TWO_BYTES : EIGHT_BYTES;
  if (start === 4) frame.writeUInt16BE(length, 2);
  else if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, start);
  return frame;
}
