import type { BrowserContext, Request } from '@playwright/test';

export interface Problems {
  /** Expects the problems whose text holds this string or matches this pattern. */
  allow: (...patterns: (string | RegExp)[]) => void;
  unexpected: () => string[];
}

/** A test may open any server of its own. What a page then loads must come from the same one. */
function leavesOrigin(request: Request) {
  const url = new URL(request.url());
  if (!/^https?:$/.test(url.protocol)) return false;
  if (url.hostname !== '127.0.0.1') return true;
  if (request.isNavigationRequest()) return false;
  const from = new URL((request.serviceWorker() ?? request.frame()).url());
  return from.protocol === 'http:' && from.origin !== url.origin;
}

/** Collects console errors, uncaught errors, CSP violations and requests to another origin. */
export async function watchProblems(context: BrowserContext): Promise<Problems> {
  const seen: string[] = [];
  const allowed: (string | RegExp)[] = [];
  context.on('console', (message) => {
    if (message.type() === 'error')
      seen.push(`console error: ${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (thrown) => seen.push(`page error: ${thrown.error().message}`));
  context.on('request', (request) => {
    if (leavesOrigin(request)) seen.push(`request to another origin: ${request.url()}`);
  });
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`),
    ),
  );
  const isAllowed = (text: string) =>
    allowed.some((each) => (typeof each === 'string' ? text.includes(each) : each.test(text)));
  return {
    allow: (...patterns) => void allowed.push(...patterns),
    unexpected: () => seen.filter((text) => !isAllowed(text)),
  };
}
