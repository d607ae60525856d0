import type { JSX } from 'preact';
import { words } from '../../../i18n/words.ts';
import type { ChartRoom, Stop } from './campaign-map.ts';

function Marker({ room, stop }: { readonly room: ChartRoom; readonly stop: Stop }): JSX.Element {
  const { chart } = room.text.value;
  const { number, title, stars, isOpen, captain, x, y } = stop;
  const state = stars > 0 ? words.value.results.stars(stars) : isOpen ? chart.open : chart.locked;
  return (
    <button
      type="button"
      class={`stop ${stars > 0 ? 'is-won' : isOpen ? 'is-next' : 'is-locked'}`}
      style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
      aria-label={chart.stop(number, title, state)}
      title={title}
      data-stars={stars > 0 ? '★'.repeat(stars).padEnd(3, '☆') : undefined}
      onClick={() => room.brief(number)}
    >
      {captain ? <img src={captain.portrait} alt="" draggable={false} /> : number}
    </button>
  );
}

/** One chapter's waters, with the course through its missions. */
export function SeaChart({ room }: { readonly room: ChartRoom }): JSX.Element {
  const { stops, picture } = room;
  const courseOf = (passed: readonly Stop[]): string =>
    passed.map(({ x, y }) => `${x * 100},${y * 100}`).join(' ');
  return (
    <div class="chart-table">
      <div key={picture} class="sea-chart">
        <img src={picture} alt="" draggable={false} />
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <polyline points={courseOf(stops)} />
          <polyline class="is-sailed" points={courseOf(stops.filter(({ isOpen }) => isOpen))} />
        </svg>
        {stops.map((stop) => (
          <Marker key={stop.number} room={room} stop={stop} />
        ))}
      </div>
    </div>
  );
}
