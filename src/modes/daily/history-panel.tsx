import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatDate } from '../../i18n/format.ts';
import { minutesToMidnight } from '../../platform/today.ts';
import { DayMark, describeDay } from './day-result.tsx';
import type { DailyHistory } from './history.ts';
import { histogramOf, weekOf } from './week-month-histogram.ts';
import { dailyWords } from './words/index.ts';

const REFRESH_MS = 5000;

function Countdown(): JSX.Element {
  const [minutes, setMinutes] = useState(minutesToMidnight);
  useEffect(() => {
    const timer = setInterval(() => setMinutes(minutesToMidnight), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return <>{dailyWords.value.history.nextIn(Math.floor(minutes / 60), minutes % 60)}</>;
}

/** Shown beside a daily's result: the week, a histogram of all results, and a countdown to the next puzzle. */
export function HistoryPanel({ history }: { readonly history: DailyHistory }): JSX.Element {
  const text = dailyWords.value.history;
  const histogram = histogramOf(history);
  return (
    <div class="daily-history">
      <ol class="week" aria-label={text.week}>
        {weekOf(history).map((day) => (
          <li key={day.date} class={day.isToday ? 'is-today' : undefined}>
            <span role="img" aria-label={describeDay(day)}>
              {formatDate(day.date, 'weekday')}
              <DayMark day={day} />
            </span>
          </li>
        ))}
      </ol>
      <dl class="histogram">
        {histogram.map((count, band) => (
          <div key={band} class={`in-band-${band}`} style={{ '--share': count / Math.max(1, ...histogram) }}>
            <dt>{text.bands[band]}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <p>{history.results.has(history.today) ? <Countdown /> : text.waiting}</p>
    </div>
  );
}
