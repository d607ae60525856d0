import type { JSX } from 'preact';
import type { ChartRoom } from '../../app/chart-room.ts';
import { PAINT_NAMES, PAINTS } from '../../play/looks.ts';
import { usePreferences } from '../context.ts';
import { Dialog } from '../dialogs/dialog.tsx';
import { addressOf, ShipPicture } from '../parts/ship-picture.tsx';

const MODEL = { length: 3, variant: 0 };

export function PaintsDialog({ room }: { readonly room: ChartRoom }): JSX.Element {
  const chosen = usePreferences().settings.value.paint;
  const { title, names, takes } = room.text.value.paints;
  return (
    <Dialog title={title}>
      <div class="paints" style={{ '--hull': `url("${addressOf(MODEL)}")` }}>
        {PAINT_NAMES.map((paint) => {
          const { stars, colour } = PAINTS[paint];
          const isLocked = stars > room.progress.value.total;
          return (
            <button
              key={paint}
              type="button"
              class="button"
              aria-pressed={paint === chosen}
              onClick={() => room.paintFleet(paint)}
            >
              <span
                class={isLocked ? 'model is-locked' : 'model'}
                style={{ '--paint': colour ? `rgb(${colour})` : 'transparent' }}
              >
                <ShipPicture {...MODEL} />
              </span>
              {names[paint]} {isLocked && <small>{takes(stars)}</small>}
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
