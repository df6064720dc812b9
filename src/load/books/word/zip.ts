/** A .docx is a zip of XML parts and pictures. */
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { unzipSync } from 'fflate';
import { posix } from 'node:path';
import { BookError } from '../manuscript.ts';
import { childrenOf, parseXml } from './xml.ts';

/** Megabytes once unpacked. A book of 1,000 pages has about 20 of text. */
const UNPACKED = { text: 100, all: 1000 };

export const isXml = (name: string): boolean => /\.(xml|rels)$/i.test(name);

export const damaged = (): BookError =>
  new BookError(
    'This is not a Word document, or it is damaged.',
    'Open it in Word or LibreOffice, and save it again as .docx.',
  );

function refuseOldFormat(bytes: Uint8Array): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // Both a locked .docx and a .doc are compound files, which start so.
  if (file.toString('hex', 0, 4) !== 'd0cf11e0') return;
  throw file.includes('EncryptedPackage', 0, 'utf16le')
    ? new BookError(
        'This Word document is locked with a password.',
        'Open it, and save a copy with no password.',
      )
    : new BookError(
        "This is in Word's old .doc format.",
        'Open it in Word or LibreOffice, and save it as .docx.',
      );
}

export function unpack(bytes: Uint8Array): Map<string, Uint8Array> {
  refuseOldFormat(bytes);
  const sizes = { text: 0, all: 0 };
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      sizes.all += originalSize / 2 ** 20;
      if (isXml(name)) sizes.text += originalSize / 2 ** 20;
      return false;
    },
  });
  if (sizes.all > UNPACKED.all || sizes.text > UNPACKED.text)
    throw new BookError(
      `This Word document unpacks to ${Math.ceil(sizes.all)} MB. The limit is ${UNPACKED.all} MB, of which ${UNPACKED.text} MB may be text.`,
      'Split it into smaller documents, or make its pictures smaller.',
    );
  return new Map(Object.entries(unzipSync(bytes)));
}

export interface Part {
  name: string;
  root: Element;
}

/** The parts that `from` refers to as being of a kind, such as "styles". The zip itself is "". */
export function partsOf(files: Map<string, Uint8Array>, from: string, kind: string): Part[] {
  const read = (name: string) => {
    const bytes = files.get(name);
    return bytes && parseXml(legacyHookDecode(bytes));
  };
  const folder = posix.dirname(from);
  return childrenOf(read(posix.join(folder, '_rels', `${posix.basename(from)}.rels`)))
    .filter((link) => link.getAttribute('Type')?.endsWith(`/${kind}`))
    .flatMap((link) => {
      const name = posix.resolve('/', folder, link.getAttribute('Target') ?? '').slice(1);
      const root = read(name);
      return root ? [{ name, root }] : [];
    });
}
