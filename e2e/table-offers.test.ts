// Offers at an online table, where the page has one seat and the test plays the others through the API.
import { describe, expect, it } from 'vitest';
import { axeViolations } from './testing/axe.ts';
import { announced, button, eventually, handOf, setUpTables, statusOf } from './testing/table-page.ts';
import { serveTables } from './testing/tables.ts';
import { tap } from './testing/tap.ts';

const { visitor } = setUpTables();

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
  const seatKey = [`potluck:game/${id}/token`, JSON.stringify({ format: 1, data: tokens[own] })];
  await page.addInitScript(([key, text]) => location.host && localStorage.setItem(key, text), seatKey);
  await page.goto(`${url}#/t/${id}`);
  await button(page, 'No thanks').waitFor();
  return { page, first, second, own, move, tableOf, address: `${url}#/t/${id}` };
}

describe('an offer', () => {
  it('shows an early buy as waiting, and gives the card only once those before have declined', async () => {
    const { page, first, second, move, address } = await tableOfThree(null);
    expect(await page.title()).toBe('● Your answer · Potluck');
    expect(await page.locator('.seats .seat-tag').allTextContents()).toEqual(['away', 'away']);
    await tap(button(page, 'Buy'));
    await eventually(() => statusOf(page)).toMatch(/^You asked for the .+\. Others choose first…$/);
    expect(await page.locator('.held').count()).toBe(11);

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
