import ICAL from 'ical.js';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { found, refusalIn } from '../../testing/family.ts';
import { host } from '../../testing/host.ts';
import { FAMILY } from '../api/answers.ts';

const HOUR = 3_600_000;
const WEEK = 7 * 24 * HOUR;
/** The test's clock starts on 15 January 2027. */
const FRIDAYS = { start: '2027-01-22T19:30', timeZone: 'Europe/London', weekly: true };

async function planned(plan = FRIDAYS, family = {}) {
  const { url, clock } = await host();
  const ada = await found(url, family);
  const ben = await ada.invite('Ben');
  await ben.do('plan-night', plan);
  const night = async () => (await ada.look()).night;
  const { calendar } = await night();
  const fetchFeed = (path = calendar) => fetch(`${url}/${path}`);
  async function feed() {
    const text = await (await fetchFeed()).text();
    const parsed = new ICAL.Component(ICAL.parse(text));
    const events = parsed.getAllSubcomponents('vevent');
    expect(events).toHaveLength(1);
    const event = new ICAL.Event(events[0]);
    const iterator = event.iterator();
    const times = Array.from({ length: 60 }, () => iterator.next()?.toUnixTime() * 1000).filter(Boolean);
    return { text, parsed, event, times, status: events[0].getFirstPropertyValue('status') };
  }
  return { clock, ada, ben, night, fetchFeed, feed };
}

test.each([
  ['Europe/London', 2],
  ['America/New_York', 2],
  ['Australia/Lord_Howe', 2],
  ['Asia/Calcutta', 0],
  ['UTC', 0],
])("a year of weeks in %s keeps its time of day, in the feed and on the family's page", async (timeZone, changes) => {
  const { clock, night, feed } = await planned({ ...FRIDAYS, timeZone });
  const times = (await feed()).times.slice(0, 52);
  const local = new Intl.DateTimeFormat('en-GB', { timeZone, weekday: 'long', hour: 'numeric', minute: 'numeric' });
  expect(new Set(times.map(local.format))).toEqual(new Set(['Friday 19:30']));
  expect(times.filter((time, week) => week > 0 && time - times[week - 1] !== WEEK)).toHaveLength(changes);
  for (let week = 0; week < 52; week += 4) {
    clock.skip(times[week] + HOUR - clock.now());
    expect((await night()).next.map(({ at }) => at)).toEqual(times.slice(week, week + 4));
  }
});

test('a change, a week off and a cancellation each update the one event', async () => {
  const { ada, night, feed } = await planned();
  const first = await feed();
  await ada.do('skip-night', { date: '2027-01-29', skipped: true });
  const skipped = await feed();
  expect(skipped.times.slice(0, 3)).toEqual([0, 2, 3].map((week) => first.times[week]));
  expect((await night()).next.map(({ skipped }) => skipped)).toEqual([false, true, false, false]);
  await ada.do('plan-night', { ...FRIDAYS, start: '2027-07-03T18:00', weekly: false });
  const moved = await feed();
  expect(moved).toMatchObject({ times: [Date.parse('2027-07-03T17:00Z')], status: 'CONFIRMED' });
  await ada.do('cancel-night');
  const cancelled = await feed();
  expect(cancelled.status).toBe('CANCELLED');
  expect(await night()).toBeNull();
  expect([first, skipped, moved, cancelled].map(({ event }) => [event.uid, event.sequence])).toEqual(
    [0, 1, 2, 3].map((sequence) => [first.event.uid, sequence]),
  );
});

test('replies are for one date, follow a merge, and can be given for someone with no device', async () => {
  const { clock, ada, ben, night } = await planned();
  const gran = (await ada.do('add-member', { name: 'Gran' })).member;
  const date = '2027-01-22';
  await ben.do('reply', { date, coming: true });
  await ben.do('reply', { date, coming: false, member: gran });
  await ben.do('reply', { date: '2027-01-29', coming: false });
  expect(await refusalIn(ben.post('reply', { date, coming: true, member: ada.member }))).toBe('403 not-organiser');
  await ada.do('plan-night', { ...FRIDAYS, start: `${date}T20:00` });
  const family = await ada.look();
  expect(v.parse(FAMILY, family)).toEqual(family);
  expect(family.night.next[0]).toMatchObject({ coming: [ben.member], notComing: [gran] });
  await ada.do('merge', { member: ben.member, into: ada.member });
  expect((await night()).next[0].coming).toEqual([ada.member]);
  await ada.do('reply', { date, coming: null });
  expect((await night()).next[0].coming).toEqual([]);
  clock.skip(WEEK + 24 * HOUR);
  expect((await night()).next[0]).toMatchObject({ date: '2027-01-29', coming: [], notComing: [ada.member] });
  expect(await refusalIn(ada.post('reply', { date, coming: true }))).toBe('404 no-such-night');
});

test("the feed keeps names as text, never shows the family's link, and has an address that can be replaced", async () => {
  const name = String.raw`A;B,C\n<b>:"Ә"`;
  const place = 'Home\r\nEND:VEVENT\r\nBEGIN:VEVENT';
  const { ada, ben, night, fetchFeed, feed } = await planned({ ...FRIDAYS, title: 'Cards; tea', place }, { name });
  const { text, event } = await feed();
  expect([event.summary, event.location]).toEqual([`Cards; tea · ${name}`, 'Home END:VEVENT BEGIN:VEVENT']);
  expect(text).toContain(String.raw`X-WR-CALNAME:A\;B\,C\\n<b>:"Ә"`);
  expect(text).toMatch(/^DTSTAMP:\d{8}T\d{6}Z\r$/m);
  expect((await fetchFeed()).headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  expect(text.replaceAll('\r\n ', '') + (await night()).calendar).not.toContain(ada.id);

  expect(await refusalIn(ben.post('replace-calendar'))).toBe('403 not-organiser');
  await ada.do('replace-calendar');
  const { calendar } = await night();
  expect([(await fetchFeed()).status, (await fetchFeed(calendar)).status]).toEqual([404, 200]);
  await ada.do('delete');
  expect((await fetchFeed(calendar)).status).toBe(404);
});

test('a time that is past, impossible or skipped by the clocks is refused', async () => {
  const { ada, night } = await planned();
  for (const start of ['2026-01-01T19:00', '2027-02-30T19:00', '2027-03-28T01:30', '2027-03-05T19:30Z', 'Friday']) {
    expect(await refusalIn(ada.post('plan-night', { ...FRIDAYS, weekly: false, start })), start).toBe('400 bad-night');
  }
  expect(await refusalIn(ada.post('plan-night', { ...FRIDAYS, timeZone: 'Mars' }))).toBe('400 bad-time-zone');
  expect(await night()).toMatchObject(FRIDAYS);
});
