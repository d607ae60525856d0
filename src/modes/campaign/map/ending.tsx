import type { JSX } from 'preact';
import { Button } from '../../../ui/controls/button.tsx';
import type { ChartRoom } from './campaign-map.ts';

export function Ending({ room }: { readonly room: ChartRoom }): JSX.Element {
  const { ending, chart } = room.text.value;
  const { total } = room.progress.value;
  const toChart = (): void => {
    room.showsEnding.value = false;
  };
  return (
    <>
      <img class="homecoming" src={room.homecoming} alt="" draggable={false} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be reachable by keyboard */}
      <div class="epilogue" tabIndex={0}>
        <p>{ending.tale}</p>
        {room.farewells.map(({ name, portrait, farewell }, order) => (
          <p key={name} class="saying" style={{ '--order': order }}>
            <img class="portrait" src={portrait} alt={name} />
            {farewell}
          </p>
        ))}
        <p class="detail">{`${chart.total(total, room.mostStars)}. ${total < room.mostStars ? ending.more : ending.perfect}`}</p>
      </div>
      <div class="actions">
        <Button look="main" label={room.labels.chart} onPress={toChart} />
      </div>
    </>
  );
}
