import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatDate, words } from '../../i18n/words.ts';
import { minutesToMidnight } from '../../platform/today.ts';
import { type Almanac, spreadOf, weekOf } from './calendar.ts';
import { DayMark, describeDay } from './day-result.tsx';

const LOOK_MS = 5000;

function Countdown(): JSX.Element {
  const [minutes, setMinutes] = useState(minutesToMidnight);
  useEffect(() => {
    const looking = setInterval(() => setMinutes(minutesToMidnight), LOOK_MS);
    return () => clearInterval(looking);
  }, []);
  return <>{words.value.almanac.nextIn(Math.floor(minutes / 60), minutes % 60)}</>;
}

/** Beside a daily's result: the week, how all results so far are spread, and when the next one comes. */
export function AlmanacPanel({ almanac }: { readonly almanac: Almanac }): JSX.Element {
  const text = words.value.almanac;
  const spread = spreadOf(almanac);
  return (
    <div class="almanac">
      <ol class="week" aria-label={text.week}>
        {weekOf(almanac).map((day) => (
          <li key={day.date} class={day.isToday ? 'is-today' : undefined}>
            <span role="img" aria-label={describeDay(day)}>
              {formatDate(day.date, 'weekday')}
              <DayMark day={day} />
            </span>
          </li>
        ))}
      </ol>
      <dl class="spread">
        {spread.map((count, band) => (
          <div key={band} class={`in-band-${band}`} style={{ '--share': count / Math.max(1, ...spread) }}>
            <dt>{text.bands[band]}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <p>{almanac.results.has(almanac.today) ? <Countdown /> : text.waiting}</p>
    </div>
  );
}
