/** What the worker must remember, since the browser stops it whenever it is idle. */
import type { Host } from './host.ts';
import type { Trouble, Version } from './version.ts';

/** A version with the languages that this device has saved, or begun to. */
export interface SavedVersion extends Version {
  languages: string[];
}

/** How the checks for an update have gone. */
export interface Checks {
  host: Host;
  /** In a row. Being offline is no failure. */
  failures: number;
  /** That count when the host last named its version, so that an update was known to be due. */
  failedUpdates?: number;
  /** The time of the last. */
  at: number;
  /** The notice that the reader has put away, and when. */
  quiet?: { trouble?: Trouble; at: number };
  /** The update that the reader has put off, and when. */
  putOff?: { version: string; at: number };
}

interface Kinds {
  /** Under `last`. */
  checks: Checks;
  version: SavedVersion;
  /** Under `current`, the version that new pages open in. */
  pointer: string;
  /** Under a page's id, the version that it came from. */
  pin: { version: string; at: number };
  /** Under its code, a language that the reader has chosen. */
  wanted: true;
}

/** Named after the site's root, so that sites which share an origin keep apart. */
export const openCache = (root: string, name: string): Promise<Cache> =>
  caches.open(`vademecum ${root} ${name}`);

export class Records<Kind extends keyof Kinds> {
  private readonly root: string;
  private readonly kind: Kind;

  constructor(root: string, kind: Kind) {
    this.root = root;
    this.kind = kind;
  }

  async get(key: string | undefined): Promise<Kinds[Kind] | undefined> {
    if (!key) return undefined;
    return (await (await openCache(this.root, this.kind)).match(this.root + key))?.json();
  }

  async set(key: string, value: Kinds[Kind]): Promise<void> {
    const record = new Response(JSON.stringify(value));
    await (await openCache(this.root, this.kind)).put(this.root + key, record);
  }

  async delete(key: string): Promise<void> {
    await (await openCache(this.root, this.kind)).delete(this.root + key);
  }

  async keys(): Promise<string[]> {
    const requests = await (await openCache(this.root, this.kind)).keys();
    return requests.map(({ url }) => url.slice(this.root.length));
  }
}
