import type { JSX } from 'preact';
import type { DeviceView } from '../../engine/device.ts';
import { words } from '../../i18n/words.ts';
import type { Rect } from '../../play/staging.ts';
import { BUTTONS, MATRIX, PCB, RESET, STATUS_LED } from '../../play/toy-layout.ts';
import { Grid, type GridInput } from './grid.tsx';
import { follow, isPointerless } from './pointer.ts';

function over({ x, y, width, height }: Rect): Record<string, string> {
  const percent = (part: number, whole: number): string => `${(part / whole) * 100}%`;
  return {
    left: percent(x, PCB.width),
    top: percent(y, PCB.height),
    width: percent(width, PCB.width),
    height: percent(height, PCB.height),
  };
}

interface Props {
  readonly view: Pick<DeviceView, 'leds' | 'statusLed' | 'missed'>;
  readonly input?: GridInput;
  /** Without these the board can only be looked at. */
  readonly buttons?: { readonly press: (button: number) => void; readonly reset: () => void };
}

/** The labelled, transparent parts that lie over the drawn circuit board. */
export function Circuit({ view, input, buttons }: Props): JSX.Element {
  const { led } = words.value;
  const stateOf = (cell: number): string => {
    const light = view.leds[cell] ?? 'off';
    return light === 'off' && view.missed.flat().includes(cell) ? led.missed : led.lights[light];
  };
  /** Each finger is followed by itself: a browser sends no click for a tap that overlaps another. */
  const pressOnRelease = (event: PointerEvent, button: number): void => {
    const { target } = event;
    follow(event, {
      release: ({ clientX, clientY }) =>
        document.elementFromPoint(clientX, clientY) === target && buttons?.press(button),
    });
  };
  return (
    <div class="workbench">
      <div class="circuit" data-frame="circuit" style={{ '--shape': PCB.width / PCB.height }}>
        <div role="img" aria-label={led.statusLed(led.lights[view.statusLed])} style={over(STATUS_LED)} />
        <div style={over(MATRIX)}>
          <Grid label={led.matrix} size={5} stateOf={stateOf} input={input} />
        </div>
        {buttons &&
          BUTTONS.map((rect, index) => (
            <button
              key={index}
              type="button"
              aria-label={led.button(index + 1)}
              style={over(rect)}
              onPointerDown={(event) => pressOnRelease(event, index + 1)}
              onClick={(event) => isPointerless(event) && buttons.press(index + 1)}
            />
          ))}
        {buttons && (
          <button type="button" aria-label={led.reset} style={over(RESET)} onClick={buttons.reset} />
        )}
      </div>
    </div>
  );
}
