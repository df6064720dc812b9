/** A game in an address's fragment, which no server sees: `<format>.<its JSON, deflated, in base64url>`. */
import { OWN_FORMAT, OWN_LIMITS, readOwnGame, type OwnGame, type Refused } from './format.ts';

export interface Sent {
  game: OwnGame;
  /** Where it opens, as in `chart-1/?attack=12`. */
  at?: string;
}

const LONGEST_PLACE = 4000;
/** A game at its limit, with its place. */
export const MOST_SENT = OWN_LIMITS.bytes + 2 * LONGEST_PLACE;
/** Deflate grows a thousandfold at most, so no one step can get far past the limit. */
const STEP = 1024;

/** The stream's checksum is what tells a link that is cut short or damaged. */
export async function packLink({ game, at }: Sent): Promise<string> {
  const json = JSON.stringify({ ...game, at: at?.slice(0, LONGEST_PLACE) });
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${OWN_FORMAT}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Gives nothing once there is more than a game may hold. */
async function inflated(bytes: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  let at = 0;
  const reader = new ReadableStream<BufferSource>({
    pull: (source) =>
      at < bytes.length ? source.enqueue(bytes.slice(at, (at += STEP))) : source.close(),
  })
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MOST_SENT;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  return undefined;
}

/** The text of a file, or of a link once it is unpacked. */
export function readSent(json: string): Sent | Refused {
  let data: { at?: unknown };
  try {
    data = JSON.parse(json);
  } catch {
    return { refused: 'damaged' };
  }
  const game = readOwnGame(data);
  if ('refused' in game) return game;
  return typeof data.at === 'string' ? { game, at: data.at.slice(0, LONGEST_PLACE) } : { game };
}

/** A link in a message may have taken along what stood after it. */
export async function readLink(packed: string): Promise<Sent | Refused> {
  if (packed.length > 2 * MOST_SENT) return { refused: 'large' };
  const [, format, base64 = ''] = /^(\d{1,4})\.([\w-]*)/.exec(packed) ?? [];
  if (Number(format) > OWN_FORMAT) return { refused: 'newer' };
  if (Number(format) !== OWN_FORMAT) return { refused: 'damaged' };
  try {
    const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
    const json = await inflated(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
    return json === undefined ? { refused: 'large' } : readSent(json);
  } catch {
    return { refused: 'damaged' };
  }
}
