import type { JSX } from 'preact';
import { spacedCode } from '../../../protocol/game-codes.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { QrCode } from '../../online/game/link-and-qr-code.tsx';
import { typedAddressOf } from '../big-screen-dialog.tsx';
import { roomWords } from '../lazy-words/index.ts';
import { Face, Name, nameOf } from '../people.tsx';
import { startRaceButton } from '../race/host-buttons.ts';
import { RuleCard } from '../race/rule-card.tsx';
import type { RoomProps } from '../room-replica.ts';
import { rulesButton } from '../room-tools.tsx';
import { ScreenLayout } from './screen-layout.tsx';
import './arrivals.css';

/** Each grid has room for so many faces. The last three are too fine for names. */
const GRIDS = [
  { columns: 3, rows: 1 },
  { columns: 4, rows: 2 },
  { columns: 6, rows: 3 },
  { columns: 8, rows: 4 },
  { columns: 11, rows: 5 },
  { columns: 16, rows: 7 },
  { columns: 23, rows: 9 },
] as const;
const MAX_NAMED = 32;

/** The lobby: the way in, the faces of those who have come, and the rule. */
export function Arrivals({ replica }: RoomProps): JSX.Element {
  const { inviting, members, race } = roomWords.value;
  const { room, faces } = replica.view;
  const { columns, rows } = GRIDS.find((grid) => grid.columns * grid.rows >= faces.length) ?? GRIDS[0];
  return (
    <ScreenLayout
      replica={replica}
      name="of-lobby"
      line={replica.isHost ? faces.length === 1 && race.oneRacer : race.waitingForHost(nameOf(room.host))}
      action={replica.isHost ? startRaceButton(replica, false) : undefined}
    >
      <section class="large-invite">
        <h2>{room.isClosed ? inviting.closed : inviting.scan}</h2>
        {!room.isClosed && (
          <>
            <QrCode link={replica.link} />
            <b translate={false}>{spacedCode(replica.code)}</b>
            <p>
              {inviting.orType} <strong translate={false}>{typedAddressOf(replica.context.site)}</strong>
            </p>
          </>
        )}
      </section>
      <section class="arrivals">
        <h2 aria-live="polite">{faces.length > 0 ? members.here(faces.length) : members.nobody}</h2>
        {faces.length === 0 && <div data-frame="title" />}
        <ul
          class={faces.length > MAX_NAMED ? 'is-crowded' : undefined}
          style={{ '--columns': columns, '--rows': rows }}
        >
          {faces.map((person) => (
            <li key={person.id}>
              <Face person={person} />
              <Name person={person} />
            </li>
          ))}
        </ul>
      </section>
      <RuleCard preset={room.rules}>{replica.isHost && <Button {...rulesButton(replica)} />}</RuleCard>
    </ScreenLayout>
  );
}
