import type { JSX } from 'preact';
import { unitOf } from '../../../engine/board/rules.ts';
import { TurnCounter } from '../../../game/battle/side-panel.tsx';
import { helpPageFor } from '../../../game/help/topics.ts';
import type { GameViewModel, Layout } from '../../../game/screen-slots.ts';
import type { StatusText } from '../../../game/status-line.tsx';
import { words } from '../../../i18n/words.ts';
import { createGame } from '../../../shell/games/open-game.tsx';
import { onlineWords } from '../../online/words/index.ts';
import { roomWords } from '../lazy-words/index.ts';
import { Face } from '../people.tsx';
import type { RoomProps, RoomReplica } from '../room-replica.ts';
import { membersButton, stopButton } from '../room-tools.tsx';
import { Countdown, RoundTimer } from './countdown.tsx';
import type { HuntSource } from './hunt-source.ts';
import { distanceOf } from './lanes.tsx';
import { nameOfRound, type RaceClock, rulesOf } from './race-clock.ts';
import { describeGoal } from './rule-card.tsx';
import './hunt-screen.css';

/** The clock, the player's place, and the leaders on one short track. */
function RacePanel({ replica, clock }: RoomProps & { readonly clock: RaceClock }): JSX.Element | null {
  const text = roomWords.value.race;
  const { race, round, you } = replica.latest.value ?? {};
  if (!race) return null;
  const racers = round?.racers ?? [];
  const own = racers.find(({ id }) => id === you?.id);
  const isRanked = own && racers.some(({ hits }) => hits > 0);
  return (
    <section class="briefing race-panel">
      <h2>{nameOfRound(race)}</h2>
      <RoundTimer clock={clock} />
      <p class="own-place">
        {round && (isRanked ? text.placeOf(own.place, round.count) : text.racers(round.count))}
      </p>
      <div class="short-track" aria-hidden="true">
        {racers
          .toSorted((one, other) => one.id - other.id)
          .map((racer) => (
            <span
              key={racer.id}
              class={racer === own ? 'is-own' : undefined}
              style={{ '--distance': distanceOf(racer, rulesOf(race), clock.elapsedMs) }}
            >
              <Face person={racer} />
            </span>
          ))}
      </div>
    </section>
  );
}

function statusOf(
  { context }: RoomReplica,
  clock: RaceClock,
  source: HuntSource,
  usual: StatusText,
): StatusText {
  const { reconnecting, safe, waiting } = onlineWords.value.status;
  if (context.server.state.value !== 'up') return { headline: reconnecting, detail: safe, tone: 'half' };
  return clock.stage.value === 'countdown'
    ? { headline: waiting, detail: describeGoal(source.facts.rules), tone: 'half' }
    : usual;
}

/** The usual battle screen, with the race in place of a score. */
export function huntGame(replica: RoomReplica, clock: RaceClock, source: HuntSource): GameViewModel {
  const { app } = replica.context;
  const refuse = (): void => app.cues.refuse({ code: 'not-now' });
  return createGame(app, source, {
    commands: {
      hint: () => app.cues.refuse({ code: 'by-mode', text: onlineWords.value.noHints }),
      save: () => app.navigation.toMenu(),
      export: refuse,
    },
    help: () => ({
      ...helpPageFor(roomWords.value.tabs.race, source.facts),
      notes: [describeGoal(source.facts.rules)],
    }),
    adjust: (layout): Layout => ({
      ...layout,
      status: statusOf(replica, clock, source, layout.status),
      body: (
        <>
          {layout.body}
          <Countdown clock={clock} />
        </>
      ),
    }),
    battle: ({ view }) => ({
      briefing: <RacePanel replica={replica} clock={clock} />,
      counter: (
        <TurnCounter
          view={view.value}
          caption={unitOf(source.facts.rules) === 'shots' ? words.value.results.shots : undefined}
        />
      ),
      tools: replica.latest.value
        ? [membersButton(replica), ...stopButton(replica, 'race')].map((tool) => ({ ...tool, isExtra: true }))
        : [],
    }),
  });
}
