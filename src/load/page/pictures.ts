/** The build imports a picture by its path, so anything else at that path would be run or published. */
import { posix } from 'node:path';
import type { Place } from '../../core/files/faults.ts';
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

const IN_GAMES = {
  inside: 'games/',
  mend: 'Give its path from this page, and keep it inside games/.',
};

/** The file that a page's `![…](address)` shows, if it is one and is sound. */
export function readPicture(
  folder: Folder,
  place: Place,
  address: string,
  { inside, mend } = IN_GAMES,
): [name: string, path: string][] {
  const refuse = (...fault: [string, string]): [] => (folder.report(place, ...fault), []);
  if (address.startsWith('data:image/')) return [];
  if (isElsewhere(address) || URL.canParse(address)) return refuse(...onOtherSite(address));
  const name = decoded(address);
  if (name === undefined || !PICTURE.test(name))
    return refuse(
      `"${address}" is not the name of a picture.`,
      'Use a PNG, JPEG, GIF, WebP, AVIF or SVG file, with no %, ? or # in its name.',
    );
  const path = folder.find(posix.join(posix.dirname(place.file), name));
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
