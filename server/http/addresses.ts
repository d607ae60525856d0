import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { isLoopback, type ServerInfo } from '../../src/protocol/server-info.ts';
import { causeOf } from '../log.ts';
import type { OnlineServer } from '../online-server.ts';

/** Puts the ranges of home routers first. The other ranges mostly belong to containers and VPNs. */
const rankOf = (host: string): number => (host.startsWith('192.168.') ? 0 : host.startsWith('10.') ? 1 : 2);

function hostsOf(address: string): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [address.includes(':') ? `[${address}]` : address];
  const own = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const others = own
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => each.address);
  return ['127.0.0.1', ...others.sort((one, other) => rankOf(one) - rankOf(other))];
}

/** Every URL at which a listening server can be reached. */
export function addressesOf({ address, port }: AddressInfo): string[] {
  return hostsOf(address).map((host) => `http://${host}:${port}/`);
}

export function lanAddressOf(listening: AddressInfo): string | undefined {
  return addressesOf(listening).find((address) => !isLoopback(new URL(address).hostname));
}

/** Any origin may read `online.json`, because a page on a static site fetches it before reconnecting. */
export const SERVICE_HEADERS = { 'Cache-Control': 'no-store', 'Access-Control-Allow-Origin': '*' };

/** The contents of `online.json`. Only a page on the server's own computer is given the LAN address. */
export function serviceFor(
  { socket, headers }: IncomingMessage,
  online: OnlineServer,
  listening: AddressInfo,
): ServerInfo {
  const isOwnComputer =
    isLoopback(socket.remoteAddress?.replace('::ffff:', '') ?? '') &&
    isLoopback(headers.host?.replace(/:\d+$/, '') ?? '') &&
    !headers['x-forwarded-for'] &&
    // A request from another site's page has an Origin header.
    !headers.origin;
  return {
    referee: online.failure ? 'no-store' : 'ready',
    lanAddress: isOwnComputer ? lanAddressOf(listening) : undefined,
  };
}

/** The text for the terminal: how to connect from a phone, and why online play is off, if it is. */
export function startupMessage(online: OnlineServer, listening: AddressInfo, place: string): string {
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
