import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { GameScreen } from '../../game/game-screen.tsx';
import type { Screen } from '../../shell/routing/navigation.ts';
import type { OnlineContext } from '../online/client-interface.ts';
import { DailyTab } from './daily/daily-tab.tsx';
import { Entrance } from './entrance.tsx';
import { roomWords } from './lazy-words/index.ts';
import { nameOf } from './people.tsx';
import { OwnHunts } from './race/own-hunts.ts';
import { RaceClock } from './race/race-clock.ts';
import { RaceTab } from './race/race-tab.tsx';
import type { Tab } from './room-frame.tsx';
import { RoomReplica } from './room-replica.ts';
import { Spectating } from './tournament/spectating.ts';
import { TournamentTab } from './tournament/tournament-tab.tsx';
import { holdWakeLock } from './wake-lock.ts';

/** Calls `onChange` with each new value that a function of signals gives, from its second on. */
function onChangeOf<Value>(read: () => Value, onChange: (value: Value, before: Value) => void): () => void {
  const current = computed(read);
  let before = current.peek();
  return current.subscribe((value) => {
    const earlier = before;
    before = value;
    if (value !== earlier) onChange(value, earlier);
  });
}

/** Tells a member what concerns them, whichever tab they are on. Returns the functions that stop it. */
function announceNews(
  replica: RoomReplica,
  hasAskedForTab: boolean,
  showTab: (tab: Tab) => void,
): (() => void)[] {
  const { messages, cues, open } = replica.context.app;
  const { latest } = replica;
  return [
    onChangeOf(
      () => latest.value !== null,
      (isMember) => {
        if (isMember) return;
        messages.show(null);
        if (replica.refusal.peek()?.code === 'not-member') messages.warn(roomWords.value.joining.gone);
      },
    ),
    onChangeOf(
      () => (latest.value ? replica.isHost : undefined),
      (isHost, wasHost) => isHost && wasHost === false && messages.inform(roomWords.value.members.nowHost),
    ),
    onChangeOf(
      () => latest.value?.room.tournaments,
      (count, before) => count && before !== undefined && showTab('tournament'),
    ),
    onChangeOf(
      () => latest.value && (latest.value.nextGame?.code ?? ''),
      (code, before) => {
        if (!code) return;
        if (before !== null || !hasAskedForTab) showTab('tournament');
        if (before === null) return;
        cues.emit({ type: 'bell' });
        // Somebody who is watching another game does not see the tab's button.
        const { ready, yours } = roomWords.value.tournament;
        const play = { label: yours, onPress: () => open({ join: code }) };
        if (replica.match.peek() !== undefined)
          messages.inform(ready(nameOf(replica.view.nextGame?.opponent)), play);
      },
    ),
  ];
}

/** A room on a member's own device. Somebody who is no member is offered Join. */
export function memberScreen(context: OnlineContext, code: string, askedTab: Tab | undefined): Screen {
  const replica = new RoomReplica(context, code, false);
  const clock = new RaceClock(replica);
  const [hunts, spectating] = [new OwnHunts(replica, clock), new Spectating(replica)];
  const tab = signal<Tab>(askedTab ?? 'race');
  const isRacing = (): boolean => replica.latest.value?.race?.isOver === false;
  const stops = [
    holdWakeLock(context.isVisible),
    ...announceNews(replica, askedTab !== undefined, (wanted) => {
      if (!isRacing()) tab.value = wanted;
    }),
    // A round takes over the screen as it begins.
    clock.roundKey.subscribe(() => {
      if (!isRacing()) return;
      tab.value = 'race';
      replica.match.value = undefined;
      context.app.messages.show(null);
    }),
  ];
  const hasView = computed(() => replica.latest.value !== null);
  const render = (): JSX.Element => {
    if (!hasView.value) return <Entrance replica={replica} />;
    const game = hunts.shown.value ?? spectating.shown.value;
    if (game) return <GameScreen key={game} game={game} />;
    if (tab.value === 'daily') return <DailyTab replica={replica} tab={tab} />;
    if (tab.value === 'tournament') return <TournamentTab replica={replica} tab={tab} />;
    return <RaceTab replica={replica} tab={tab} clock={clock} />;
  };
  return {
    address: () => ({ room: code, tab: tab.value === 'race' ? undefined : tab.value }),
    render,
    isWatched: () => isRacing() || replica.match.value !== undefined,
    close() {
      for (const stop of stops) stop();
      for (const part of [hunts, spectating, clock, replica]) part.close();
    },
  };
}
