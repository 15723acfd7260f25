// Where the server may post. An endpoint comes from a stranger, who could name any address that the server can reach.

/** Those of Chrome and its kin, Chromium, Firefox, Safari, and Edge on Windows. */
export const KNOWN_PUSH_HOSTS = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  'updates.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
];

const HOST = /^(\*\.)?[a-z\d-]+(\.[a-z\d-]+)+$/;

/** A host, all the hosts under one (`*.example.com`), or an origin, which alone can have a port or plain HTTP. */
export const isPushHost = (entry: string): boolean =>
  HOST.test(entry) || (/^https?:/.test(entry) && URL.canParse(entry) && new URL(entry).origin === entry);

export function isAllowed(endpoint: string, hosts: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, username, password, port, hostname, origin } = new URL(endpoint);
  if (username || password || !/^https?:$/.test(protocol)) return false;
  if (hosts.includes(origin)) return true;
  if (protocol !== 'https:' || port !== '') return false;
  return hosts.some((host) => (host.startsWith('*.') ? hostname.endsWith(host.slice(1)) : hostname === host));
}
