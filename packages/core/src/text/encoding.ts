import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export type Decoded =
  { kind: 'text'; text: string; encoding: Encoding } | { kind: 'refused'; reason: string };

const MARKS: [hex: string, Encoding][] = [
  ['efbbbf', 'utf-8-bom'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
];

/** The encoding that a byte-order mark at the start names. */
export function markedEncoding(bytes: Buffer): Encoding | undefined {
  return MARKS.find(([mark]) => bytes.toString('hex', 0, 3).startsWith(mark))?.[1];
}

/** A document as people save it. The byte-order mark is dropped, so it takes no room in any offset. */
export function decode(bytes: Buffer): Decoded {
  const encoding = markedEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  const text = textOf(bytes, encoding);
  const reason = faultOf(bytes, text, encoding);
  return reason ? { kind: 'refused', reason } : { kind: 'text', text, encoding };
}

/** A log or a diff, where bad bytes must spoil only their own line. Any sound UTF-8 in it makes it UTF-8. */
export function decodeLines(bytes: Buffer): string {
  const marked = markedEncoding(bytes);
  const text = textOf(bytes, marked ?? 'utf-8');
  return marked || isUtf8(bytes) || /[\u0080-\ufffc]/.test(text) ? text : textOf(bytes, 'windows-1252');
}

/** The inverse of `decode`, so that an edited copy keeps every other byte. Undefined if a character does not fit. */
export function encode(text: string, encoding: Encoding): Buffer | undefined {
  const isLegacy = encoding === 'windows-1252';
  const bytes = iconv.encode(text, codecOf(encoding), { addBOM: !isLegacy && encoding !== 'utf-8' });
  // The five bytes that Windows-1252 leaves undefined all read as U+FFFD, and cannot be written back.
  return isLegacy && (text.includes('\ufffd') || textOf(bytes, encoding) !== text) ? undefined : bytes;
}

/** For text that reaches us already decoded, as from an editor or a library call. */
export function withoutBom(text: string): string {
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}

function textOf(bytes: Buffer, encoding: Encoding): string {
  return iconv.decode(bytes, codecOf(encoding));
}

function codecOf(encoding: Encoding): string {
  return encoding.replace('-bom', '');
}

function faultOf(bytes: Buffer, text: string, encoding: Encoding): string | undefined {
  if (encoding.startsWith('utf-16')) {
    if (bytes.length % 2 === 1) return 'it is UTF-16 that stops in the middle of a character';
    return text.includes('\0') ? 'it holds NUL characters, so it is binary or UTF-32' : undefined;
  }
  if (text.includes('\0')) return 'it holds NUL bytes, so it is binary, or UTF-16 without a byte-order mark';
  if (encoding === 'utf-8-bom' && !isUtf8(bytes))
    return 'it has a UTF-8 byte-order mark but is not valid UTF-8';
  if (encoding !== 'windows-1252') return undefined;
  // Any bytes pass for Windows-1252, so control bytes are the only sign of a binary file.
  const sample = bytes.subarray(0, 8192);
  const controls = sample.filter((byte) => byte < 0x20 && (byte < 0x09 || byte > 0x0d)).length;
  return controls > sample.length / 50 ? 'it is binary' : undefined;
}
