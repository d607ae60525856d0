import type { Broadcast } from '../../src/protocol/replies.ts';
import type { Client } from '../client.ts';
import type { FanOut } from './fan-out.ts';
import type { Message } from './message.ts';

interface Channel {
  readonly listeners: Set<Client>;
  readonly subscribed: Promise<void>;
}

/** Knows which of this process's connections listen to each channel, and sends announcements to those of any process. */
export class Broadcaster {
  private readonly channels = new Map<string, Channel>();

  constructor(private readonly fanOut: FanOut) {}

  /** Resolves once messages from other processes arrive too, or Redis has failed. */
  addListener(name: string, client: Client): Promise<void> {
    const channel = this.channels.get(name) ?? {
      listeners: new Set(),
      subscribed: this.fanOut.subscribe(name),
    };
    this.channels.set(name, channel);
    channel.listeners.add(client);
    return channel.subscribed;
  }

  removeListener(name: string, client: Client): void {
    const listeners = this.channels.get(name)?.listeners;
    if (!listeners?.delete(client) || listeners.size > 0) return;
    this.channels.delete(name);
    this.fanOut.unsubscribe(name);
  }

  /** The connections of this process that listen to any of the channels, each once. */
  listenersOf(names: readonly string[], except?: Client): Client[] {
    const found: Client[] = [];
    for (const name of names)
      for (const client of this.channels.get(name)?.listeners ?? [])
        if (client !== except && (name === names[0] || !found.includes(client))) found.push(client);
    return found;
  }

  /** Sends to every listener but the sender, in any process. */
  announce(names: readonly string[], announcement: Broadcast, sender: Client | undefined): void {
    if (names.length === 0) return;
    for (const client of this.listenersOf(names, sender)) client.send(announcement);
    this.publish(names, { type: 'announcement', announcement });
  }

  /** Asks a channel's listeners in any process to poll, even if they are idle. */
  askToPoll(name: string): void {
    for (const client of this.listenersOf([name])) client.askToPoll();
    this.publish([name], { type: 'resync' });
  }

  /** Sends to the other processes alone. */
  publish(names: readonly string[], message: Message): void {
    this.fanOut.publish(names, message);
  }
}
