/** The few WebDriver commands that the flows need. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, HOST } from '../../src/cli/server.ts';
import type { Tab } from './flows.ts';

const KEYS: Record<string, string> = { ArrowRight: '\uE014' };
/** WebDriver cannot read the console, so this hears only what goes wrong once a page has loaded. */
const TAKE_ERRORS = `(() => {
  if (!window.heard) {
    window.heard = [];
    addEventListener('error', (event) => heard.push(event.message));
    addEventListener('unhandledrejection', (event) => heard.push(String(event.reason)));
    addEventListener('securitypolicyviolation', (event) => heard.push(event.violatedDirective));
  }
  return heard.splice(0);
})()`;

export interface WebKitTab extends Tab {
  send: (command: string, body?: object) => Promise<unknown>;
  close: () => Promise<void>;
}

export async function openWebKit(size: { width: number; height: number }): Promise<WebKitTab> {
  const port = await freePort(0);
  const screen = `--server-args=-screen 0 ${size.width}x${size.height}x24`;
  // In a group of its own, so that the display, the driver and the browser end together.
  const driver = spawn(
    'xvfb-run',
    ['--auto-servernum', screen, 'WebKitWebDriver', `--host=${HOST}`, `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );
  const ended = once(driver, 'exit');
  const interrupt = (): never => (process.kill(-driver.pid!), process.exit(130));
  process.once('SIGINT', interrupt);
  async function close(): Promise<void> {
    process.off('SIGINT', interrupt);
    if (driver.exitCode === null) process.kill(-driver.pid!);
    await ended;
  }
  const errors: string[] = [];

  async function request<Value>(path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://${HOST}:${port}/${path}`, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    for (let tries = 0; !(await request('status').catch(() => false)); tries++) {
      if (tries > 300 || driver.exitCode !== null)
        throw new Error('WebKitWebDriver did not start.');
      await sleep(100);
    }
    const { sessionId } = await request<{ sessionId: string }>('session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { args: ['--automation'] } } },
    });
    const send = (command: string, body?: object): Promise<unknown> =>
      request(`session/${sessionId}/${command}`, body);
    async function evaluate(expression: string): Promise<unknown> {
      const script = `return [${expression}, ${TAKE_ERRORS}]`;
      const [value, heard] = (await send('execute/sync', { script, args: [] })) as [
        unknown,
        string[],
      ];
      errors.push(...heard);
      return value;
    }
    await send('window/rect', size);
    return {
      goto: (url) => send('url', { url }),
      reload: () => send('refresh', {}),
      evaluate,
      async click(value) {
        const found = await send('element', { using: 'css selector', value });
        await send(`element/${Object.values(found as object)[0]}/click`, {});
      },
      press(key) {
        const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }));
        return send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
      errors,
      send,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
