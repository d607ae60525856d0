import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../engine/sea/cells.ts';
import { capitalised, formatDate, words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { type Almanac, monthOf } from './calendar.ts';
import { DayMark, describeDay } from './day-result.tsx';

/** 1 January 2024 was a Monday, on which the week starts. */
const WEEKDAYS = range(7).map((index) => `2024-01-0${index + 1}`);

export function CalendarDialog({ almanac }: { readonly almanac: Almanac }): JSX.Element {
  const text = words.value.almanac;
  const [back, setBack] = useState(0);
  const days = monthOf(almanac, back);
  const first = days[0]?.date ?? almanac.today;
  const hasEarlier = first > almanac.firstDate;
  return (
    <Dialog title={text.calendar} class="calendar">
      <div class="month">
        <Button
          look="bare"
          icon="back"
          label={text.earlier}
          isIdle={!hasEarlier}
          onPress={() => setBack(back + Number(hasEarlier))}
        />
        <h3 aria-live="polite">{capitalised(formatDate(first, 'month'))}</h3>
        <Button
          look="bare"
          icon="play"
          label={text.later}
          isIdle={back === 0}
          onPress={() => setBack(Math.max(0, back - 1))}
        />
      </div>
      <div class="days" style={{ '--first': new Date(first).getUTCDay() || 7 }}>
        {WEEKDAYS.map((date) => (
          <span key={date} aria-hidden="true">
            {formatDate(date, 'weekday')}
          </span>
        ))}
        {days.map((day) => (
          <button
            key={day.date}
            type="button"
            aria-label={describeDay(day)}
            aria-current={day.isToday ? 'date' : undefined}
            disabled={!day.isPlayable}
            onClick={() => almanac.play(day.date)}
          >
            {formatDate(day.date, 'day')}
            {day.result && <DayMark day={day} />}
          </button>
        ))}
      </div>
      <p class="detail">{text.about}</p>
    </Dialog>
  );
}
