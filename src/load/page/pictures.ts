/** The build imports a picture by its path, so anything else at that path would be run or published. */
import { posix } from 'node:path';
import type { Complain } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';

export const LARGEST_MB = 50;
const PICTURE = /^[^?#\\]*\.(png|jpe?g|gif|webp|avif|tiff|svg)$/i;

/** How each of those files starts, SVG aside. */
const SIGNATURE = /^(\x89PNG|\xff\xd8|GIF8|RIFF....WEBP|....ftyp|II\*|MM.\*)/s;

export function isElsewhere(address: string): boolean {
  const url = URL.parse(address, 'https://site.invalid/');
  return url?.protocol !== 'data:' && url?.host !== 'site.invalid';
}

export const onOtherSite = (address: string): [found: string, mend: string] => [
  `"${address.slice(0, 80)}" is on another site. Pages load nothing from elsewhere: it would fail offline, and tell that site who is reading.`,
  'Save a picture beside the page and write ![what it shows](map.png), or make it a link.',
];

function decoded(address: string): string | undefined {
  try {
    return decodeURI(address);
  } catch {
    return undefined;
  }
}

/** The folder that an address starts from, the one that it has to stay in, and how to mend it. */
interface Where {
  from: string;
  inside: string;
  mend: string;
}

/** The file that a page's `![…](address)` shows, if it is one and is sound. */
export function readPicture(
  folder: Folder,
  address: string,
  { from, inside, mend }: Where,
  fault: (found: string, mend: string) => void,
): [name: string, path: string][] {
  const refuse = (...said: [string, string]): [] => (fault(...said), []);
  if (address.startsWith('data:image/')) return [];
  if (isElsewhere(address) || URL.canParse(address)) return refuse(...onOtherSite(address));
  const name = decoded(address);
  if (name === undefined || !PICTURE.test(name))
    return refuse(
      `"${address}" is not the name of a picture.`,
      'Use a PNG, JPEG, GIF, WebP, AVIF or SVG file, with no %, ? or # in its name.',
    );
  const path = folder.find(posix.join(from, name));
  if (!path?.startsWith(inside) || name.startsWith('/'))
    return refuse(`There is no picture "${name}".`, mend);
  const bytes = folder.bytes(path, LARGEST_MB);
  // Only an SVG by name is kept from running its scripts.
  if (
    bytes &&
    !/\.svg$/i.test(path) &&
    !SIGNATURE.test(String.fromCharCode(...bytes.subarray(0, 12)))
  )
    return refuse(`"${address}" is not the kind of picture that its name says.`, 'Save it again.');
  return bytes ? [[name, path]] : [];
}

/** A YAML file gives a path, where a page has an address: Windows writes it with backslashes, and % is only a sign. */
export function pictureAt(
  folder: Folder,
  path: string,
  where: Where,
  complain: Complain,
): string | undefined {
  const address = path.replaceAll('\\', '/').replaceAll('%', '%25');
  if (URL.canParse(address))
    return void complain([], `"${path.slice(0, 80)}" is not in the content folder.`, where.mend);
  return readPicture(folder, address, where, (...fault) => complain([], ...fault))[0]?.[1];
}
