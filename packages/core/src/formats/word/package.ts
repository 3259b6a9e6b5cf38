import { posix } from 'node:path';
import { type Unzipped, unzipSync } from 'fflate';
import { UserError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { decode } from '../../text/encoding.ts';
import { type Part, parsePart } from './xml.ts';

export interface Relationship {
  id: string;
  /** The last name in its address, such as `styles`. */
  type: string;
  target: string;
}

const OLE_SIGNATURE = 'd0cf11e0';

/** A .docx file: a zip archive of XML parts that name one another. */
export class Package {
  readonly main: Part;
  private xmlBytesLeft: number = LIMITS.wordXmlBytes;

  constructor(private readonly bytes: Buffer) {
    if (bytes.toString('hex', 0, 4) === OLE_SIGNATURE) {
      throw new UserError(
        bytes.includes('EncryptedPackage', 0, 'utf16le')
          ? 'it is encrypted. Save a copy without the password'
          : 'it is encrypted, or in the old .doc format. Save it as a .docx file without a password',
      );
    }
    if (bytes.toString('latin1', 0, 2) !== 'PK') {
      const isPointer = bytes.toString('latin1', 0, 60).includes('git-lfs');
      throw new UserError(
        isPointer
          ? 'it is only a Git LFS pointer. Run "git lfs pull"'
          : 'it is not a Word file, whatever its name says',
      );
    }
    if ((bytes[6] ?? 0) & 1) throw new UserError('it is encrypted. Save a copy without the password');
    const main = this.related('', 'officeDocument');
    if (main?.root.name !== 'document')
      throw new UserError('it is a zip archive that holds no Word document');
    this.main = main;
  }

  part(name: string): Part | undefined {
    const [bytes] = Object.values(
      this.unzip((it, size) => {
        if (it.toLowerCase() !== name.toLowerCase()) return false;
        this.xmlBytesLeft -= size;
        if (this.xmlBytesLeft < 0) throw inflates('its text unpacks', LIMITS.wordXmlBytes);
        return true;
      }),
    );
    if (!bytes) return undefined;
    const decoded = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    if (decoded.kind === 'refused') throw new UserError(`it is damaged: ${name} is not text`);
    return parsePart(name, decoded.text);
  }

  relationships(from: string): Relationship[] {
    return (this.part(relationshipsName(from))?.root.children ?? []).map(({ attributes = {} }) => ({
      id: attributes.Id ?? '',
      type: posix.basename(attributes.Type ?? ''),
      target: attributes.Target ?? '',
    }));
  }

  related(from: string, type: string): Part | undefined {
    const target = this.relationships(from).find((it) => it.type === type)?.target;
    return target ? this.part(posix.resolve('/', posix.dirname(from), target).slice(1)) : undefined;
  }

  /** Everything in the archive, pictures too. */
  files(): Unzipped {
    let left: number = LIMITS.wordUnpackedBytes;
    return this.unzip((_name, size) => {
      left -= size;
      if (left < 0) throw inflates('it unpacks', LIMITS.wordUnpackedBytes);
      return true;
    });
  }

  /** No entry gets more room than it declares, so `wants` can refuse one before any work is done. */
  private unzip(wants: (name: string, size: number) => boolean): Unzipped {
    try {
      return unzipSync(this.bytes, {
        filter({ name, size, originalSize }) {
          if (!wants(name, originalSize)) return false;
          // Packing never adds this much, so the entry would unpack far past its room.
          if (size > 1.1 * originalSize + 1024)
            throw new UserError(`it is damaged: ${name} has a false size`);
          return true;
        },
      });
    } catch (error) {
      if (error instanceof UserError) throw error;
      throw new UserError('it is damaged: its zip archive is cut short or corrupt');
    }
  }
}

export function relationshipsName(part: string): string {
  return posix.join(posix.dirname(part), '_rels', `${posix.basename(part)}.rels`);
}

function inflates(what: string, limit: number): UserError {
  return new UserError(`${what} to more than the limit of ${limit / 2 ** 20} MiB`);
}
