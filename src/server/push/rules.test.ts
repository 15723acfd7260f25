// The parts of Web Push that need no server.
import { expect, test } from 'vitest';
import { contactOf, isContact } from './contact.ts';
import { isAllowed, isPushHost, KNOWN_PUSH_HOSTS } from './hosts.ts';
import { quietAround } from './quiet-hours.ts';

test('only the known services are allowed, on their own port, with no user name', () => {
  const allowed = [
    'https://fcm.googleapis.com/fcm/send/x',
    'https://FCM.googleapis.com:443/wp/x',
    'https://updates.push.services.mozilla.com/wpush/v2/x',
    'https://web.push.apple.com/x',
    'https://wns2-par02p.notify.windows.com/w/?token=x',
  ];
  const others = [
    'http://fcm.googleapis.com/x',
    'https://fcm.googleapis.com:8443/x',
    'https://me@fcm.googleapis.com/x',
    'https://:secret@fcm.googleapis.com/x',
    'https://fcm.googleapis.com@example.com/x',
    'https://fcm.googleapis.com.example.com/x',
    'https://example.com\\@fcm.googleapis.com/x',
    'https://example.com/fcm.googleapis.com',
    'https://example.com#.push.apple.com',
    'https://x.fcm.googleapis.com/x',
    'https://notpush.apple.com/x',
    'https://web.push.аpple.com/x',
    'https://127.0.0.1/x',
    'blob:https://fcm.googleapis.com/x',
    'fcm.googleapis.com',
    '',
  ];
  expect([...allowed, ...others].filter((endpoint) => isAllowed(endpoint, KNOWN_PUSH_HOSTS))).toEqual(allowed);
});

test("a host's own service is allowed at its exact origin", () => {
  const own = ['http://push.test:8080'];
  const endpoints = [
    'http://push.test:8080/x',
    'http://push.test:8081/x',
    'https://push.test:8080/x',
    'http://me@push.test:8080/x',
  ];
  expect(endpoints.map((endpoint) => isAllowed(endpoint, own))).toEqual([true, false, false, false]);
  expect([...KNOWN_PUSH_HOSTS, ...own].every(isPushHost)).toBe(true);
  expect(['*', '*.com', '', 'push.test:8080', 'https://push.test/path', 'ftp://push.test'].filter(isPushHost)).toEqual(
    [],
  );
});

test('the contact is never one that Apple refuses', () => {
  const refused = [
    'mailto:me@localhost',
    'mailto:me@nas.local',
    'mailto:a@b.invalid',
    'mailto: me@example.com',
    'me@example.com',
  ];
  expect([...refused, 'http://example.com', 'https://localhost', 'https://192.168.1.20'].filter(isContact)).toEqual([]);
  expect(contactOf(null, new URL('https://example.org/cards/'))).toBe('https://example.org');
  expect(contactOf('mailto:me@example.org', new URL('https://example.org'))).toBe('mailto:me@example.org');
  for (const url of [null, new URL('https://cards.local')]) expect(isContact(contactOf(null, url))).toBe(true);
});

test.each([
  ['Asia/Tokyo', '22:00', '08:00', '2027-01-15T12:59:59Z', null],
  ['Asia/Tokyo', '22:00', '08:00', '2027-01-15T13:00:00Z', ['2027-01-15T13:00Z', '2027-01-15T23:00Z']],
  ['Asia/Tokyo', '22:00', '08:00', '2027-01-15T23:00:00Z', null],
  ['Asia/Kolkata', '13:00', '14:30', '2027-01-15T08:00:30Z', ['2027-01-15T07:30Z', '2027-01-15T09:00Z']],
  // The clocks go forward in this night, and back in the next.
  ['Europe/Madrid', '23:00', '07:00', '2027-03-27T23:00:00Z', ['2027-03-27T22:00Z', '2027-03-28T05:00Z']],
  ['Europe/Madrid', '23:00', '07:00', '2027-10-30T23:00:00Z', ['2027-10-30T21:00Z', '2027-10-31T06:00Z']],
  ['UTC', '00:01', '00:00', '2027-01-15T12:34:00Z', ['2027-01-15T00:01Z', '2027-01-16T00:00Z']],
  ['UTC', '08:00', '08:00', '2027-01-15T08:00:00Z', null],
])('quiet hours in %s from %s to %s, at %s', (timeZone, from, to, time, edges) => {
  const expected = edges && { start: Date.parse(edges[0]), end: Date.parse(edges[1]) };
  expect(quietAround({ from, to, timeZone }, Date.parse(time))).toEqual(expected);
});
