// Offers at an online table, where the page has one seat and the test plays the others through the API.
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { axeViolations } from './testing/axe.ts';
import { screenshot } from './testing/screenshot.ts';
import { announced, button, eventually, handOf, setUpTables, statusOf } from './testing/table-page.ts';
import { serveTables } from './testing/tables.ts';
import { tap } from './testing/tap.ts';

const { visitor } = setUpTables();

/** Puts the page's socket behind a relay that can hold back the page's moves, as a dead connection does. */
async function stallable(page: Page) {
  let held: (() => void)[] | null = null;
  const moves = new Set<string>();
  await page.routeWebSocket(/\/live$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { move } = JSON.parse(`${text}`);
      if (move) moves.add(move);
      if (held && move) held.push(() => server.send(text));
      else server.send(text);
    });
  });
  return {
    moves,
    stall() {
      held = [];
    },
    resume() {
      for (const send of held ?? []) send();
      held = null;
    },
  };
}

/** Three seats. The page is given the one that the first offer reaches last. */
async function tableOfThree(offerSeconds: number | null) {
  const { url } = await serveTables();
  async function call(path: string, token?: string, body?: object) {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const response = await fetch(`${url}api/tables${path}`, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
    });
    expect(response.ok, path).toBe(true);
    return response.json();
  }
  const { id, token } = await call('', undefined, { game: 'ten-pennies', players: 3, name: 'Ana', offerSeconds });
  const tokens = [token];
  for (const name of ['Hodan', 'Timur']) tokens.push((await call(`/${id}/seats`, undefined, { name })).token);
  await call(`/${id}/start`, token, {});
  const tableOf = (seat: number) => call(`/${id}`, tokens[seat]);
  const { turn } = (await tableOf(0)).view;
  const [first, second, own] = [0, 1, 2].map((step) => (turn + step) % 3);
  const move = async (seat: number, text: string) =>
    call(`/${id}/moves`, tokens[seat], { prompt: (await tableOf(seat)).prompt, move: text });

  const page = await visitor();
  const line = await stallable(page);
  const seatKey = [`potluck:game/${id}/token`, JSON.stringify({ format: 1, data: tokens[own] })];
  await page.addInitScript(([key, text]) => location.host && localStorage.setItem(key, text), seatKey);
  await page.goto(`${url}#/t/${id}`);
  await button(page, 'No thanks').waitFor();
  return { page, line, first, second, own, move, tableOf, address: `${url}#/t/${id}` };
}

describe('an offer', () => {
  it('shows an early buy as waiting, and gives the card only once those before have declined', async () => {
    const { page, first, second, move, address } = await tableOfThree(null);
    expect(await page.title()).toBe('● Your answer · Potluck');
    expect(await page.locator('.seats .seat-tag').allTextContents()).toEqual(['away', 'away']);
    await tap(button(page, 'Buy'));
    await eventually(() => statusOf(page)).toMatch(/^You asked for the .+\. Others choose first…$/);
    expect(await page.locator('.held').count()).toBe(11);
    await page.reload();
    await tap(button(page, 'Don’t buy'));
    await tap(button(page, 'Buy'));
    await button(page, 'Don’t buy').waitFor();

    const spectator = await visitor();
    await spectator.goto(address);
    await eventually(() => statusOf(spectator)).toMatch(/is on offer$/);
    await move(first, 'decline');
    await move(second, 'decline');
    await eventually(() => page.locator('.held.fresh').count()).toBe(3);
    await eventually(async () => (await announced(spectator)).join(' ')).toMatch(
      /\w+ bought the .+ \w+ drew 2 cards\./,
    );
    expect(await handOf(spectator)).toBe('');
    expect(await axeViolations(spectator)).toEqual([]);
  });

  it('counts down, can be given more time, and can be turned off for the round', async () => {
    const { page, first, second, own, move, tableOf } = await tableOfThree(200);
    expect(await page.locator('.countdown').count()).toBe(0);
    await move(first, 'decline');
    await eventually(() => page.locator('.more-time').textContent()).toMatch(/[0-3]:\d\d/);
    expect(await axeViolations(page)).toEqual([]);
    await tap(page.locator('.more-time'));
    await eventually(() => page.locator('.more-time').textContent()).toMatch(/[4-6]:\d\d/);

    await tap(button(page, 'When to ask me to buy'));
    await tap(button(page, 'Don’t ask me this round'));
    await button(page, 'No thanks').waitFor({ state: 'detached' });
    await move(second, 'decline');
    await eventually(async () => (await tableOf(own)).view.moves).toEqual(
      [first, second, own].map((seat) => `${seat} decline`),
    );
  });
});

it('says which move is on its way over a dead line, and takes no other meanwhile', async () => {
  const { page, line, first, second, own, move, tableOf } = await tableOfThree(null);
  for (const turn of [first, second, own]) {
    await tap(button(page, turn === own ? 'Draw' : 'No thanks'));
    for (const seat of [first, second]) {
      if ((await tableOf(seat)).legal[0] === 'buy') await move(seat, 'decline');
    }
    await eventually(async () => (await tableOf(turn)).view.phase).toBe('play');
    if (turn !== own) await move(turn, (await tableOf(turn)).legal.at(-1));
  }
  await button(page, 'Discard').waitFor();

  const naturals = page.locator('.held:not(:has(.wild))');
  const [chosen, other] = [naturals.first(), naturals.last()];
  const face = await chosen.getAttribute('data-card');
  await tap(chosen);
  line.stall();
  await tap(button(page, 'Discard'));
  await tap(other);
  await page.keyboard.press('d');
  await eventually(() => statusOf(page)).toMatch(/^Sending “Discard the \w+ of \w+”…$/);
  expect((await announced(page)).at(-1)).toBe(await statusOf(page));
  expect(await button(page, 'Discard').count()).toBe(0);
  await screenshot(page, 'sending');
  expect(await axeViolations(page)).toEqual([]);

  await tap(other);
  await eventually(() => page.locator('.callout').textContent()).toBe('Your move is still on its way.');
  await other.dragTo(page.locator('.discards'), { steps: 5 });
  expect(await page.locator('.held.picked').evaluateAll((all) => all.map((each) => each.dataset.card))).toEqual([face]);

  line.resume();
  await eventually(() => page.locator('.held').count()).toBe(11);
  expect(await page.locator('.discards').getAttribute('data-card')).toBe(face);
  expect(await statusOf(page)).not.toMatch(/Sending/);
  expect([...line.moves]).toEqual(['decline', `discard ${face}`]);
});
