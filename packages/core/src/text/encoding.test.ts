import { expect, test } from 'vitest';
import { decode, decodeLines, encode } from './encoding.ts';

const TEXT = 'A “café” — €5\r\n';

test.each(['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be', 'windows-1252'])(
  '%s survives a round trip',
  (encoding) => {
    expect(decode(encode(TEXT, encoding))).toEqual({ kind: 'text', text: TEXT, encoding });
  },
);

test('a character that Windows-1252 lacks is not written', () => {
  expect(encode('→', 'windows-1252')).toBeUndefined();
});

test.each([
  [[0x61, 0, 0x62, 0], 'UTF-16 without'],
  [[0xff, 0xfe, 0x61], 'middle of a character'],
  [[0xff, 0xfe, 0, 0, 0x61, 0, 0, 0], 'UTF-32'],
  [[0xef, 0xbb, 0xbf, 0xe9], 'not valid UTF-8'],
  [[0x89, 1, 2, 3], 'binary'],
])('the bytes %j are refused with the cause', (bytes, cause) => {
  expect(decode(Buffer.from(bytes))).toEqual({ kind: 'refused', reason: expect.stringContaining(cause) });
});

test('in a log, a torn character spoils only its own line, and a legacy file still reads', () => {
  const torn = Buffer.concat([Buffer.from('é').subarray(0, 1), Buffer.from(`\n${TEXT}`)]);
  expect(decodeLines(torn)).toBe(`\ufffd\n${TEXT}`);
  expect(decodeLines(encode(TEXT, 'windows-1252'))).toBe(TEXT);
});

test('a byte that Windows-1252 leaves undefined is never written back as another', () => {
  expect(encode(decode(Buffer.from([0x61, 0x81])).text, 'windows-1252')).toBeUndefined();
});
