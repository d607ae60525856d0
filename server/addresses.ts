import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { isLoopback, type Service } from '../src/protocol/service.ts';
import { causeOf } from './log.ts';
import type { Online } from './online.ts';

/** Home routers first. Containers and VPNs mostly take the other ranges. */
const rankOf = (host: string): number => (host.startsWith('192.168.') ? 0 : host.startsWith('10.') ? 1 : 2);

function hostsOf(address: string): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [address.includes(':') ? `[${address}]` : address];
  const own = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const others = own
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => each.address);
  return ['127.0.0.1', ...others.sort((one, other) => rankOf(one) - rankOf(other))];
}

/** Everywhere that a listening server can be reached. */
export function addressesOf({ address, port }: AddressInfo): string[] {
  return hostsOf(address).map((host) => `http://${host}:${port}/`);
}

export function lanAddressOf(listening: AddressInfo): string | undefined {
  return addressesOf(listening).find((address) => !isLoopback(new URL(address).hostname));
}

/** A page on a static site asks too, before it reconnects. */
export const SERVICE_HEADERS = { 'Cache-Control': 'no-store', 'Access-Control-Allow-Origin': '*' };

/** What a page is told of its server. Only the server's own computer learns the address inside the network. */
export function serviceFor(
  { socket, headers }: IncomingMessage,
  online: Online,
  listening: AddressInfo,
): Service {
  const isOwnComputer =
    isLoopback(socket.remoteAddress?.replace('::ffff:', '') ?? '') &&
    isLoopback(headers.host?.replace(/:\d+$/, '') ?? '') &&
    !headers['x-forwarded-for'] &&
    // Another site's page names its origin.
    !headers.origin;
  return {
    referee: online.failure ? 'no-store' : 'ready',
    lanAddress: isOwnComputer ? lanAddressOf(listening) : undefined,
  };
}

/** For the terminal: how a phone gets here, and what stands in the way of online play. */
export function welcomeTo(online: Online, listening: AddressInfo, place: string): string {
  const lanAddress = lanAddressOf(listening);
  return [
    online.failure
      ? `Online play is off, because games cannot be stored in ${place}: ${causeOf(online.failure)}. It starts by itself once that is mended. All else works.`
      : `Online games are kept in ${place}.`,
    lanAddress
      ? `On this network, open ${lanAddress} or scan:\n${renderUnicodeCompact(lanAddress, { border: 2 })}`
      : 'Only this computer can connect. Add --host to let friends on this network in.',
  ].join('\n');
}
