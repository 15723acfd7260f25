// Where to go: what `serve` prints, and what it tells the lobby.
import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { isLoopback, type Reach } from '../../room/reach.ts';

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

const isEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';
const urlOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** The likeliest to be the home network comes first, and containers' bridges and tunnels last. */
function networkAddresses(interfaces: Interfaces): string[] {
  const virtual = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|bridge|u?tun|tap|wg|tailscale|zt|podman|cni|lxc)/;
  const ranges = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /./];
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ name, ...each })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ name, address }) => ({
      address,
      rank: ranges.findIndex((range) => range.test(address)) + (virtual.test(name) ? ranges.length : 0),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** In colour it is dark on light whatever the terminal's theme, which is what cameras expect. */
function qrCode(url: string, colour: boolean): string[] {
  const lines = renderUnicodeCompact(url, { border: 2 }).split('\n');
  return lines.map((line) => (colour ? `  \x1b[97;40m${line}\x1b[0m` : `  ${line}`));
}

export interface Whereabouts {
  readonly host: string;
  readonly port: number;
  readonly publicUrl: URL | null;
  readonly interfaces: Interfaces;
  readonly colour: boolean;
  /** From `startCommand`. */
  readonly command: string;
}

/** What was typed to start the server, as far as its flags. */
export function startCommand(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string {
  // PowerShell would run npm.ps1, which can drop the `--`.
  const suffix = platform === 'win32' ? '.cmd' : '';
  if (env.npm_lifecycle_event === 'start') return `npm${suffix} start --`;
  return env.npm_lifecycle_event === 'npx' ? `npx${suffix} potluck serve` : 'potluck serve';
}

export function reachOf({ host, port, publicUrl, interfaces, command }: Omit<Whereabouts, 'colour'>): Reach {
  if (publicUrl) return { address: publicUrl.href.replace(/\/*$/, '/'), command: null };
  if (isLoopback(host)) return { address: null, command: `${command} --host 0.0.0.0` };
  const address = isEverywhere(host) ? networkAddresses(interfaces).at(0) : host;
  return { address: address ? `${urlOf(address, port)}/` : null, command: null };
}

export function welcome({ host, port, publicUrl, interfaces, colour, command }: Whereabouts): string[] {
  const own = urlOf(isEverywhere(host) ? '127.0.0.1' : host, port);
  const ready = `Potluck is ready at ${own}`;
  if (publicUrl) return [ready, `People reach it at ${publicUrl}`];
  if (isLoopback(host))
    return [ready, `Only this computer can reach it. For phones at home: ${command} --host 0.0.0.0`];
  if (!isEverywhere(host)) return [ready, '', ...qrCode(own, colour), ''];
  const [first, ...others] = networkAddresses(interfaces).map((address) => urlOf(address, port));
  if (!first) return [ready, 'This computer is on no network, so nobody else can join yet.'];
  const elsewhere = others.length > 0 ? [`If that does not answer, try ${others.join(' or ')}`] : [];
  return [
    ready,
    `On your home network, everyone (you too) opens ${first}`,
    '',
    ...qrCode(first, colour),
    '',
    ...elsewhere,
  ];
}
