/** The main flows, in words that any engine's driver can follow. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { serveSite } from '../../src/cli/server.ts';

/** A window with nothing saved in it. */
export interface Tab {
  goto: (url: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  evaluate: (expression: string) => Promise<unknown>;
  click: (selector: string) => Promise<unknown>;
  /** One character, or `ArrowRight`. */
  press: (key: string) => Promise<unknown>;
  /** Uncaught errors, and those on the console. */
  errors: string[];
}

export const WINDOW = { width: 1000, height: 1100 };

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

const find = (selector: string): string => `document.querySelector(${JSON.stringify(selector)})`;

class Player {
  readonly tab: Tab;
  readonly root: string;
  readonly stopServer: () => Promise<void>;

  constructor(tab: Tab, root: string, stopServer: () => Promise<void>) {
    this.tab = tab;
    this.root = root;
    this.stopServer = stopServer;
  }

  async open(path: string): Promise<void> {
    await this.tab.goto(this.root + path);
    await this.until("document.readyState === 'complete'");
  }

  /** Tries again after a failure too: a page that is being left cannot answer. */
  async retry(what: string, attempt: () => Promise<unknown>, seconds = 20): Promise<void> {
    const end = Date.now() + seconds * 1000;
    let failure: unknown = '';
    while (!(await attempt().catch((error) => void (failure = error)))) {
      assert(Date.now() < end, [`Gave up on ${what}`, failure, ...this.tab.errors].join('\n'));
      await sleep(100);
    }
  }

  until(expression: string, seconds?: number): Promise<void> {
    return this.retry(expression, () => this.tab.evaluate(`Boolean(${expression})`), seconds);
  }

  see(selector: string, text = ''): Promise<void> {
    return this.until(`${find(selector)}?.textContent.includes(${JSON.stringify(text)})`);
  }

  tap(selector: string): Promise<void> {
    return this.retry(`a tap on ${selector}`, async () => {
      // WebDriver refuses to click what is under a bar, and does not scroll it clear.
      await this.tab.evaluate(`${find(selector)}.scrollIntoView({ block: 'center' })`);
      await this.tab.click(selector);
      return true;
    });
  }

  async type(selector: string, text: string): Promise<void> {
    await this.until(`${find(selector)}?.focus() ?? ${find(selector)} === document.activeElement`);
    for (const key of text) await this.tab.press(key);
  }
}

export type Flow = (player: Player) => Promise<void>;

export const FLOWS: Record<string, Flow> = {
  async 'a combat is resolved, carried into another language and logged'(player) {
    await player.open('es/east-front/combat/');
    await player.see('[data-result]');
    await player.type('[name=attack]', '4+2,5+6.5');
    await player.type('[name=defence]', '4');
    await player.tap('.faces [aria-label="6"]');
    await player.see('[data-result=X2]');
    await player.tap('[data-language-menu]');
    await player.tap('.languages [hreflang=pl]');
    await player.see('[data-result=X2]', 'Obrońca');
    await player.see('.bars');
    await player.open('pl/east-front/log/');
    await player.see('main a[href*="dice=6"]');
  },

  async 'an asterisk takes its second die'(player) {
    await player.open('it/alpine-front/bombardment/?firepower=14&trench=1&cover=wood&dice=4');
    await player.tap('[data-dice=further] [aria-label="2"]');
    await player.see('[data-result=D1]');
  },

  async 'the calculators answer a link'(player) {
    await player.open('pl/east-front/movement/?allowance=7&weather=snow');
    await player.see('[data-result="4"]');
    await player.open('pl/east-front/bombers/?months=jan-apr&box1=3&box2=4&flown=3');
    await player.see('[data-result="1"]');
  },

  async 'the worked example steps on by key'(player) {
    await player.open('es/direct-fire/example/#step-d');
    await player.until(`${find('.current #step-d')} && scrollY > 0`);
    await player.tab.press('ArrowRight');
    await player.until("location.hash === '#step-e'");
  },

  async 'another die ends an example on the map'(player) {
    await player.open('en/east-front/on-the-map/#step-attack');
    await player.tap('fieldset:enabled [data-what-if]');
    await player.tap('.what-if [data-face="9"]');
    await player.see('[data-sequel]', 'no longer follows');
  },

  async 'the tracker moves on, survives a reload and undoes'(player) {
    await player.open('pl/civil-war/tracker/');
    await player.tap('[data-choice]:enabled');
    await player.see('[data-step="F1.2"]');
    await player.tab.reload();
    await player.see('[data-step="F1.2"]');
    await player.tap('[data-undo]');
    await player.see('[data-step="F1.1"]');
  },

  async 'search mends a typo and lands on the rule'(player) {
    await player.open('pl/');
    await player.tab.press('/');
    await player.until("document.activeElement.name === 'q'");
    await player.type(':focus', 'utrzymanie inicjatwy');
    await player.see('[data-search=done] li:first-child a[data-hit][href$="#f4-5"]');
  },

  async 'a rule is found by number, opens what it cites, and is bookmarked'(player) {
    await player.open('it/civil-war/');
    await player.tab.evaluate("location.search = '?rule=F4.5'");
    await player.tap('[data-rule="F4.5"] .cite');
    await player.see('dialog[open] [data-rule="F4.4"]');
    await player.tab.evaluate('history.back()');
    await player.until(`!${find('dialog[open]')}`);
    await player.tap('[data-rule="F4.5"] .star');
    await player.see('[data-rule="F4.5"] textarea');
  },

  async 'the whole book is set in pages'(player) {
    await player.open('es/civil-war/book/');
    await player.see('[data-print]:enabled');
    await player.see('.book', 'F5.5');
  },

  async 'a sheet is laid out on its paper'(player) {
    await player.open('pl/alpine-front/sheet/');
    await player.see('[data-sides="2"]', '2D3R');
    await player.until(`${find('html')}.scrollWidth === ${find('html')}.clientWidth`);
  },

  async 'a chart is typed into the workshop, and its link gives the same result'(player) {
    await player.open('es/workshop/');
    await player.until(find('[name=chart]'));
    await player.tab.evaluate(
      `${find('[name=chart]')}.value = 'Dado 1:1 2:1 3:1\\n1-3 AR EX DR\\n4-6 EX DR D'`,
    );
    await player.type('[name=chart]', 'E');
    await player.tap('[data-form=modifier]');
    await player.type('[name=label]', 'Vado');
    await player.tap('dialog [type=submit]');
    await player.tap('[name=vado]');
    await player.type('[name=attack]', '9');
    await player.type('[name=defence]', '3');
    await player.tap('[data-face="4"]');
    await player.see('[data-result=DR]');
    await player.tap('[data-share]');
    await player.until(find('dialog .qr'));
    await player.tab.evaluate(`location.assign(${find('[data-share]')}.href)`);
    await player.until(`${find('[data-keep]')} && ${find('[data-result=DR]')}`);
    await player.tap('.own-bar [href$="/sheet/"]');
    await player.see('[data-sides="1"]', 'Vado');
  },

  async 'a page never opened works once the server has stopped'(player) {
    await player.open('it/');
    await player.until(find('[data-offline=ready]'), 120);
    await player.stopServer();
    await player.open('it/alpine-front/assault/?attack=4&defence=7&dice=2');
    await player.see('[data-result="1D2R/D1"]');
  },
};

/** Follows a flow through the site in dist/. */
export async function follow(flow: Flow, tab: Tab): Promise<void> {
  const { url, close } = await serveSite({ dir: DIST });
  await flow(new Player(tab, url, close)).finally(close);
  assert.deepEqual(tab.errors, []);
}
