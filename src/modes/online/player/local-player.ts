import { batch, signal } from '@preact/signals-core';
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { presetOf } from '../../../engine/match/presets.ts';
import { accept, type Result, refuse } from '../../../engine/result.ts';
import {
  type Challenge,
  FinishedRound,
  type PlayerState,
  PublicPlayer,
  type Refusal,
  Rival,
} from '../../../protocol/replies.ts';
import type { Request } from '../../../protocol/requests.ts';
import type { PlayerDocument } from '../../../storage/formats/player-format.ts';
import type { Profile } from '../../../storage/profile.ts';
import { SAILORS } from '../sailors.ts';
import { freshSecret } from '../secrets.ts';
import { storeHistory } from '../sync/finished-rounds.ts';
import type { ServerConnection } from '../sync/server-connection.ts';

/** Undefined if the server did not answer. */
type Answer<Value> = Result<Value, Refusal> | undefined;
type Send = <Value>(request: Request, schema: v.GenericSchema<unknown, Value>) => Promise<Answer<Value>>;

const newPlayer = (key: string): PlayerDocument => ({
  key,
  rivals: [],
  challenges: [],
  rooms: [],
  postedDailies: [],
});

/**
 * Who this device is to the server. A change of key is stored before it is sent, and `prepare` sends it until it is
 * answered. So a lost reply or a closed tab never loses a player.
 */
export class LocalPlayer {
  /** The key that the server does not know: it was replaced on another device, or its player was forgotten. */
  private readonly unknownKey = signal<string | null>(null);
  challenges: readonly Challenge[] = [];

  constructor(
    private readonly profile: Profile,
    private readonly server: ServerConnection,
  ) {
    if (!profile.settings.peek().avatar) this.drawAvatar(SAILORS);
  }

  /** Somebody who has not yet played online gets another sailor, if theirs is one of those in use. */
  avoidAvatars(used: readonly string[]): void {
    const free = SAILORS.filter((sailor) => !used.includes(sailor));
    if (!this.stored && free.length > 0 && used.includes(this.profile.settings.peek().avatar))
      this.drawAvatar(free);
  }

  /** A sailor is drawn at random, so that two friends who choose none seldom look alike. */
  private drawAvatar(sailors: readonly string[]): void {
    this.profile.changeSettings({ avatar: sailors[Math.floor(Math.random() * sailors.length)] });
  }

  get stored(): PlayerDocument | null {
    return this.profile.player.value;
  }

  get isUnknown(): boolean {
    return this.stored !== null && this.stored.key === this.unknownKey.value;
  }

  /** The key that opens the player's games, if there is a player. */
  get key(): string | undefined {
    return this.isUnknown ? undefined : this.stored?.key;
  }

  /** Makes a key unless there is one. An unknown key is not used again, since whoever was disconnected has it too. */
  create(): void {
    const [unknown, fresh] = [this.unknownKey.peek(), newPlayer(freshSecret())];
    if (!this.key) this.profile.changePlayer((stored) => (stored && stored.key !== unknown ? stored : fresh));
  }

  /**
   * Makes a request as the player, who is created or brought up to date first. If the server turns out not to know
   * the player, as after deleting one who never played, it is made again as a new one.
   */
  async request<Value>(
    send: (key: string) => Promise<Answer<Value>>,
    isWanted: () => boolean,
  ): Promise<Answer<Value>> {
    const attempt = async (): Promise<Answer<Value>> => {
      this.create();
      const key = await this.prepare((request, schema) => this.server.request(request, schema, isWanted));
      if (!key?.ok) return key;
      const reply = await send(key.value);
      if (reply?.ok === false && reply.refusal.code === 'unknown-player') this.markUnknown(key.value);
      return reply;
    };
    const reply = await attempt();
    return this.isUnknown ? attempt() : reply;
  }

  /** Sends whatever the server has yet to learn about the player, and returns their key. */
  async prepare(
    send: Send = (request, schema) => this.server.requestOnce(request, schema),
  ): Promise<Answer<string>> {
    for (let player = this.stored; player && !this.isUnknown; player = this.stored) {
      const request = this.nextRequest(player);
      if (!request) return accept(player.key);
      const reply = await send(request, PublicPlayer);
      if (!reply) return undefined;
      // What was sent counts as stored, or a server that tidies a name differently would be sent it for ever.
      if (reply.ok)
        this.noteSent(
          player,
          'avatar' in request
            ? { id: reply.value.id, name: request.name, avatar: request.avatar }
            : reply.value,
        );
      // The games go on under the old name until the new one is accepted.
      else if (reply.refusal.code !== 'unknown-player')
        return request.type === 'profile' ? accept(player.key) : reply;
      else if (player.former)
        this.change(player.key, ({ former, ...rest }) => ({ ...rest, key: former?.key ?? rest.key }));
      else this.markUnknown(player.key);
    }
    return refuse({ code: 'unknown-player' });
  }

  /** The key stays stored, because a server that was started on the wrong database will know it again. */
  markUnknown(key: string): void {
    this.unknownKey.value = key;
    this.challenges = [];
    this.change(key, (stored) => ({ ...stored, rivals: [], challenges: [], rooms: [] }));
  }

  /** Call on a new connection, which may be to a server that knows the key again. */
  retryUnknown(): void {
    this.unknownKey.value = null;
  }

  /** Takes in what a sync says. A name or an avatar that was changed on another device is used here too. */
  receive(key: string, { player, challenges, rooms }: PlayerState): void {
    const { stored } = this;
    if (stored?.key !== key) return;
    this.challenges = challenges;
    batch(() => {
      if ((stored.hasMoved || !this.hasUnsentProfile(stored)) && !this.isInSettings(player))
        this.profile.changeSettings({ nickname: player.name, avatar: player.avatar });
      const listed = challenges.map(({ code, from, rules }) => ({ code, from, preset: presetOf(rules) }));
      this.change(key, (latest) => ({ ...latest, profile: player, challenges: listed, rooms }));
    });
  }

  /** Returns whether the server answered. */
  async fetchRivals(key: string): Promise<boolean> {
    const reply = await this.server.requestOnce({ type: 'rivals', key }, v.array(Rival));
    const rivals = reply?.ok && reply.value.map(({ playedAt: _, ...rival }) => rival);
    if (rivals) this.change(key, (stored) => ({ ...stored, rivals }));
    return Boolean(rivals);
  }

  /** Puts the past games of a player who has moved here into Records. */
  async fetchHistory(key: string): Promise<void> {
    const reply = await this.server.requestOnce({ type: 'history', key }, v.array(FinishedRound));
    if (reply?.ok) storeHistory(this.profile, reply.value);
  }

  /** Takes a room off the menu, ahead of the next sync. */
  dropRoom(code: string): void {
    this.profile.changePlayer(
      (stored) => stored && { ...stored, rooms: stored.rooms.filter((room) => room.code !== code) },
    );
  }

  finishMove(key: string): void {
    this.change(key, ({ hasMoved: _, ...stored }) => stored);
  }

  /** Gives the player a new key, which only this device has. */
  disconnectOthers(): void {
    const key = freshSecret();
    this.profile.changePlayer((stored) =>
      stored && !stored.former
        ? { ...stored, key, former: { key: stored.key, request: 'replace-key' } }
        : stored,
    );
  }

  /** Makes this device play as the player in a link. The device's own player, if it has one, is merged into them. */
  moveHere(key: string, profile: PublicPlayer): void {
    const former = this.key && ({ key: this.key, request: 'merge' } as const);
    const { wantsPush = false } = this.stored ?? {};
    batch(() => {
      this.unknownKey.value = null;
      this.profile.changePlayer(() => ({
        ...newPlayer(key),
        profile,
        hasMoved: true,
        wantsPush,
        ...(former && { former }),
      }));
      this.profile.changeSettings({ nickname: profile.name, avatar: profile.avatar });
    });
  }

  /** Has the server forget the player, and then removes them and their seats from this device. Records stay. */
  async forget(): Promise<Answer<null>> {
    const key = await this.prepare();
    if (!key || (!key.ok && !this.isUnknown)) return key;
    const reply = key.ok
      ? await this.server.requestOnce({ type: 'forget', key: key.value }, v.null())
      : accept(null);
    if (reply?.ok)
      batch(() => {
        for (const { code } of this.profile.seats.all.peek()) this.profile.seats.remove(code);
        this.profile.changePlayer(() => null);
      });
    return reply;
  }

  setWantsPush(wantsPush: boolean): void {
    this.profile.changePlayer((stored) => stored && { ...stored, wantsPush });
  }

  private isInSettings({ name, avatar }: PublicPlayer): boolean {
    const settings = this.profile.settings.peek();
    return settings.nickname === name && settings.avatar === avatar;
  }

  private hasUnsentProfile({ profile }: PlayerDocument): boolean {
    // A restored backup may have replaced the settings with ones that have no avatar.
    return profile !== undefined && this.profile.settings.peek().avatar !== '' && !this.isInSettings(profile);
  }

  private nextRequest(player: PlayerDocument): Request | undefined {
    const { key, former, profile, hasMoved } = player;
    const { nickname: name, avatar } = this.profile.settings.peek();
    if (former) return { type: former.request, key, formerKey: former.key };
    if (!profile) return { type: 'register', key, name, avatar: avatar || SAILORS[0] };
    return !hasMoved && this.hasUnsentProfile(player) ? { type: 'profile', key, name, avatar } : undefined;
  }

  private noteSent({ key, former }: PlayerDocument, profile: PublicPlayer): void {
    const { seats } = this.profile;
    batch(() => {
      this.change(key, ({ former: _, ...stored }) => ({
        ...stored,
        profile: former ? (stored.profile ?? profile) : profile,
      }));
      // After a merge the former key may still be a seat's secret. The next sync finds out which seats need the new one.
      if (former?.request === 'replace-key')
        for (const { code } of seats.all.peek().filter(({ secret }) => secret === former.key))
          seats.change(code, (seat) => ({ ...seat, secret: key }));
    });
  }

  /** Changes the stored player, unless another tab has changed its key meanwhile. */
  private change(key: string, change: (stored: PlayerDocument) => PlayerDocument): void {
    const current = this.profile.player.peek();
    if (current?.key === key && !dequal(change(current), current))
      this.profile.changePlayer((stored) => (stored?.key === key ? change(stored) : stored));
  }
}
