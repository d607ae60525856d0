import type { Services } from '../services.ts';
import { skipIfDamaged } from '../skip-damaged.ts';
import type { Message } from './message.ts';

/** Acts on a message from another process. */
export function receiveMessage(services: Services, channels: readonly string[], message: Message): void {
  const { announcer, broadcaster, visiblePlayers, log } = services;
  if (message.type === 'change')
    skipIfDamaged(announcer.receive(channels, message), log).catch(() => 'the store has logged its failure');
  else if (message.type === 'visibility') visiblePlayers.remember(message.report);
  else if (message.type === 'resync')
    for (const client of broadcaster.listenersOf(channels)) client.askToPoll();
  else if (message.type === 'announcement')
    for (const client of broadcaster.listenersOf(channels)) client.send(message.announcement);
}
