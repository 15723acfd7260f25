// Plays whichever seats a page holds, through the page alone: it reads what is shown, and taps, clicks or types.
import type { Page } from 'playwright-core';
import { afterTap, waitOutDoubleTap } from './testing/tap.ts';

export type Input = 'tap' | 'click' | 'keys';

export interface PlayOptions {
  /** `tap` needs a page with touch. */
  readonly input?: Input;
  /** Called with each action before it is taken. Returning true stops there, without taking it. */
  readonly before?: (action: string) => unknown;
}

interface Choice {
  /** A button's `data-act`, or `card`, or `end`. */
  readonly action: string;
  readonly selector: string;
  readonly x: number;
  readonly y: number;
  readonly key: string | null;
  readonly guarded: boolean;
  readonly decision: string;
}

// Runs in the page. It is text because a transpiler may add helpers to a function that the page does not have.
const CHOOSE = `(() => {
  const table = document.querySelector('.table');
  if (!table) return null;
  const find = (selector) => [...document.querySelectorAll(selector)].filter((each) => !each.closest('[inert]'));
  const act = (name) => find('[data-act="' + name + '"]:not([aria-disabled=true])')[0];
  const cards = find('.hand [data-card]');
  const isWild = (card) => card.querySelector('.wild') !== null;
  const mates = (face) => new Set(cards.map((card) => card.dataset.card).filter((other) => other[0] === face[0] && other !== face && other !== 'JK')).size;
  const worth = (card) => (isWild(card) ? 99 : mates(card.dataset.card) - cards.filter((other) => other.dataset.card === card.dataset.card).length * 0.6);

  function choose() {
    if (table.dataset.stage === 'end') return find('.ending h2')[0];
    const forced = ['discard-anyway', 'next', 'uncover', 'settle', 'lay-down', 'lay-off', 'suggest'].map(act).find(Boolean);
    if (forced) return forced;
    if (act('decline')) {
      const offered = find('.discards')[0].dataset.card;
      const useful = !cards.some((card) => card.dataset.card === offered) && (offered === 'JK' || mates(offered) >= 2);
      return act(useful && find('.progress:not(.met)').length > 0 ? 'buy' : 'decline');
    }
    if (table.classList.contains('table-sixes')) return find('.held.lit')[0];
    if (find('[data-act=discard], [data-act=stage]').length === 0) return null;
    const picked = find('.held.picked');
    if (picked.length > 1) return picked[0];
    return find('.held.lit')[0] ?? act('discard') ?? cards.sort((a, b) => worth(a) - worth(b)).find((card, place) => worth(cards[place + 1] ?? card) > worth(card) || place + 1 === cards.length || Math.random() < 0.3);
  }

  const chosen = choose();
  if (!chosen) return null;
  const { left, top, width, height } = chosen.getBoundingClientRect();
  const { act: action, drag } = chosen.dataset;
  return {
    action: action ?? (drag ? 'card' : 'end'),
    selector: action ? '[data-act="' + action + '"]' : '[data-drag=' + drag + ']',
    x: left + width / 2,
    y: top + height / 2,
    key: chosen.getAttribute('aria-keyshortcuts'),
    guarded: chosen.closest('[data-guard]') !== null,
    decision: table.dataset.decision,
  };
})()`;

const MOST_KEYS = 80;

async function reachByKeys(page: Page, selector: string): Promise<boolean> {
  for (let presses = 0; presses < MOST_KEYS; presses++) {
    const key = await page.evaluate((wanted) => {
      const [target, focused] = [document.querySelector(wanted), document.activeElement];
      if (!target || !focused) return 'gone';
      if (target === focused) return 'here';
      const ahead = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
      if (!target.closest('.hand') || !focused.closest('.hand')) return ahead ? 'Tab' : 'Shift+Tab';
      if (target.classList.contains('lit')) return 'ArrowDown';
      return ahead ? 'ArrowRight' : 'ArrowLeft';
    }, selector);
    if (key === 'gone' || key === 'here') return key === 'here';
    await page.keyboard.press(key);
  }
  throw new Error(`The keyboard cannot reach ${selector}`);
}

async function perform(page: Page, choice: Choice, input: Input, lastDecision?: string): Promise<void> {
  const { x, y, key, selector } = choice;
  if (input === 'keys') {
    if (key) await page.keyboard.press(key.length === 1 ? key.toLowerCase() : key);
    else if (await reachByKeys(page, selector)) await page.keyboard.press('Enter');
    return;
  }
  if (choice.guarded && choice.decision !== lastDecision) await waitOutDoubleTap(page, choice);
  await (input === 'tap' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await afterTap(page, choice);
}

/** How long the page may ask nothing of this device, while others play, before that is a failure. */
const PATIENCE_MS = 120_000;
const POLL_MS = 15;
/** After this long, an action that has had no effect is taken again. */
const RETRY_MS = 1500;
/** More actions than this for one decision are going round in circles. */
const MOST_ACTIONS = 60;

const stuck = async (page: Page): Promise<Error> =>
  new Error(`The table is stuck at: ${await page.locator('body').innerText()}`);

async function nextChoice(page: Page, done?: Choice): Promise<Choice> {
  const started = performance.now();
  for (;;) {
    // The page may be reloading.
    const choice = await page.evaluate<Choice | null>(CHOOSE).catch((error) => {
      if (page.isClosed() || !/context was destroyed|navigat/i.test(error.message)) throw error;
      return null;
    });
    const waited = performance.now() - started;
    const repeats = choice?.decision === done?.decision && choice?.selector === done?.selector;
    if (choice && (!repeats || waited > RETRY_MS)) return choice;
    if (waited > PATIENCE_MS) throw await stuck(page);
    await page.waitForTimeout(POLL_MS);
  }
}

/**
 * Plays sensibly until the game's last screen is shown, or `before` says to stop. Gives the actions taken, such as
 * `card`, `buy`, `decline`, `lay-down`, `lay-off`, `discard`, and `next` for leaving a round's summary.
 */
export async function playTable(page: Page, { input = 'click', before }: PlayOptions = {}): Promise<string[]> {
  const taken: string[] = [];
  const decisions: string[] = [];
  for (let choice = await nextChoice(page); choice.action !== 'end'; choice = await nextChoice(page, choice)) {
    if ((await before?.(choice.action)) === true) break;
    // Summaries in different rounds can have the same name, so every one of the latest actions is compared.
    const alike = decisions.slice(-MOST_ACTIONS).filter((decision) => decision === choice.decision);
    if (alike.length === MOST_ACTIONS) throw await stuck(page);
    await perform(page, choice, input, decisions.at(-1));
    decisions.push(choice.decision);
    taken.push(choice.action);
  }
  return taken;
}

/** Plays until `action` is the next thing to do. Throws if the game ends first. */
export async function playUntil(page: Page, action: string, input?: Input): Promise<void> {
  let reached = false;
  await playTable(page, { input, before: (next) => (reached = next === action) });
  if (!reached) throw new Error(`The game ended before "${action}" came up`);
}
