import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { DAILY_RULES, dailyFleet } from '../../../engine/match/daily.ts';
import { applyAll, startHunt } from '../../../engine/match/match.ts';
import type { Result } from '../../../engine/result.ts';
import { words } from '../../../i18n/words.ts';
import type { Refusal } from '../../../protocol/replies.ts';
import { AnyAction, POLL_MS } from '../../../protocol/requests.ts';
import { DailyTable, type Person } from '../../../protocol/room-replies.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { resultsIn } from '../../daily/history.ts';
import { explainRoomRefusal, roomWords } from '../lazy-words/index.ts';
import { openReplay } from '../open-replay.ts';
import { Face, Name, nameOf } from '../people.tsx';
import { RoomFrame, type TabProps } from '../room-frame.tsx';
import type { RoomProps, RoomReplica } from '../room-replica.ts';
import { type Column, StandingsTable } from '../standings-table.tsx';
import { playDaily, postDailies } from './daily-poster.ts';
import './daily-tab.css';

const FIRST_ROWS = 10;

/** The table of a date. It is read again with each poll, and after the player's own result has been posted. */
function useDailyTable(replica: RoomReplica, date: string): Result<DailyTable, Refusal> | undefined {
  const table = useSignal<Result<DailyTable, Refusal> | undefined>(undefined);
  useEffect(() => {
    let isShown = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const read = async (): Promise<void> => {
      await postDailies(replica.context);
      const reply = await replica.request({ type: 'daily-table', date }, DailyTable, () => isShown);
      if (!isShown) return;
      table.value = reply;
      timer = setTimeout(read, POLL_MS);
    };
    void read();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [replica, date]);
  return table.value;
}

async function openBoard(replica: RoomReplica, person: Person, date: string): Promise<void> {
  const actions = await replica.ask({ type: 'daily-hunt', date, member: person.id }, v.array(AnyAction));
  const moves = actions?.map((action) => ({ side: 0, action }) as const);
  const match = moves && applyAll(startHunt(DAILY_RULES, dailyFleet(date)), moves);
  if (match?.ok && !replica.isClosed)
    openReplay(replica, { match: match.value, names: [nameOf(person)], date }, 'daily');
}

interface ShortTableProps<Row> extends RoomProps {
  readonly label?: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
}

/** The first rows and the member's own, with a button for the rest. */
function ShortTable<Row extends Person & { readonly place: number | null }>({
  replica,
  rows,
  ...table
}: ShortTableProps<Row>): JSX.Element {
  const showsAll = useSignal(false);
  const ownId = replica.view.you?.id;
  const shown = rows.filter(({ id }, index) => showsAll.value || index < FIRST_ROWS || id === ownId);
  const showAll = (): void => {
    showsAll.value = true;
  };
  return (
    <>
      <StandingsTable {...table} rows={shown} ownId={ownId} />
      {shown.length < rows.length && (
        <Button label={roomWords.value.showAll(rows.length)} onPress={showAll} />
      )}
    </>
  );
}

function Tables({
  replica,
  table,
  date,
}: RoomProps & Readonly<{ table: DailyTable; date: string }>): JSX.Element {
  const { daily: text, table: titles } = roomWords.value;
  const { par, today, week, lastWeeksWinners } = table;
  const todaysColumns: Column<DailyTable['today'][number]>[] = [
    {
      title: words.value.results.shots,
      class: 'of-shots',
      cell: ({ shots, isHinted, isLate }) => (
        <>
          <small>{[isHinted && text.hinted, isLate && text.late].filter(Boolean).join(', ')}</small> {shots}
        </>
      ),
    },
    {
      title: roomWords.value.tournament.replay,
      class: 'of-board',
      cell: (row) => (
        <Button
          look="bare"
          icon="eye"
          label={text.board(nameOf(row))}
          onPress={() => void openBoard(replica, row, date)}
        />
      ),
    },
  ];
  const weeksColumns: Column<DailyTable['week'][number]>[] = [
    { title: text.days, cell: ({ days }) => days },
    { title: titles.points, class: 'of-total', cell: ({ points }) => points },
  ];
  return (
    <>
      <h2>{text.today(par)}</h2>
      {today.length > 0 ? (
        <ShortTable replica={replica} rows={today} columns={todaysColumns} />
      ) : (
        <p class="room-card">{text.empty}</p>
      )}
      <h2>
        {text.week} <small>{text.scoring}</small>
      </h2>
      {week.length > 0 && (
        <ShortTable replica={replica} label={text.week} rows={week} columns={weeksColumns} />
      )}
      {lastWeeksWinners.length > 0 && (
        <section class="room-card last-winners">
          <h2 class="caption">{text.lastWeek}</h2>
          {lastWeeksWinners.map((row) => (
            <p key={row.id}>
              <Face person={row} mood="gleeful" /> <Name person={row} />{' '}
              {roomWords.value.race.points(row.points)}
            </p>
          ))}
        </section>
      )}
    </>
  );
}

/** The table is that of the device's own date, so each member sees the puzzle that they can play today. */
export function DailyTab({ replica, tab }: TabProps): JSX.Element {
  const { app } = replica.context;
  const date = app.today.value;
  const table = useDailyTable(replica, date);
  const play = { label: roomWords.value.daily.play, onPress: () => playDaily(app, replica.code) };
  return (
    <RoomFrame
      replica={replica}
      tab={tab}
      name="of-daily"
      action={resultsIn(app.profile.records.value).has(date) ? undefined : play}
    >
      {table?.ok ? (
        <Tables replica={replica} table={table.value} date={date} />
      ) : (
        <p class="room-card">{table ? explainRoomRefusal(table.refusal) : words.value.status.loading}</p>
      )}
    </RoomFrame>
  );
}
