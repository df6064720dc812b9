/** The worker's surroundings. TypeScript's own types for them cannot share a project with a page's. */
import type { Words } from '../../core/i18n/translator.ts';
import { Records } from './records.ts';
import type { PageMessage, WorkerMessage, Version } from './version.ts';

export interface Client {
  id: string;
  url: string;
  postMessage: (status: WorkerMessage) => void;
}

interface Lasting {
  waitUntil: (work: Promise<unknown>) => void;
}

export interface FetchEvent extends Lasting {
  request: Request;
  clientId: string;
  resultingClientId?: string;
  respondWith: (response: Promise<Response>) => void;
}

interface WorkerScope {
  /** The build that this worker was published with. */
  LATEST: Version;
  /** The worker words its own status, so that pages do not carry rare sentences. */
  WORDS: [Words, ...Words[]];
  registration: { scope: string };
  clients: {
    claim: () => Promise<void>;
    matchAll: (options: { type: 'all'; includeUncontrolled: true }) => Promise<Client[]>;
  };
  skipWaiting: () => Promise<void>;
  oninstall: (event: Lasting) => void;
  onactivate: (event: Lasting) => void;
  onfetch: (event: FetchEvent) => void;
  onmessage: (event: Lasting & { data: PageMessage; source: Client }) => void;
}

export const scope = self as unknown as WorkerScope;
export const { LATEST } = scope;
export const SITE_ROOT = scope.registration.scope;

export const versions = new Records(SITE_ROOT, 'version');
export const pointers = new Records(SITE_ROOT, 'pointer');
export const pins = new Records(SITE_ROOT, 'pin');
export const wanted = new Records(SITE_ROOT, 'wanted');
export const checks = new Records(SITE_ROOT, 'checks');

/** The pin of a page that came from the host in place of a saved one. */
export const LIVE = 'live';

export const pin = (client: string, version: string): Promise<void> =>
  pins.set(client, { version, at: Date.now() });
