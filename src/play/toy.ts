import { type Signal, signal } from '@preact/signals-core';
import { cellAt, type Position } from '../engine/cells.ts';
import { type Device, type DeviceView, dropRow, LED_RULES, press, viewOfDevice } from '../engine/device.ts';
import { type LedRecord, recordAfter, replayLed } from '../engine/led-record.ts';
import { expectOk } from '../engine/result.ts';
import { Adviser, withHint } from './adviser.ts';
import type { Cues } from './cues.ts';
import type { Intent } from './intents.ts';
import type { Timer } from './pace.ts';
import type { Think } from './thinker.ts';

export const SELF_TEST_MS = 1200;
/** A shortcut presses its two buttons this far apart, so that both can be seen. */
const SECOND_PRESS_MS = 110;

export interface ToyOptions {
  readonly record: LedRecord;
  readonly cues: Cues;
  readonly timer: Timer;
  readonly think: Think;
  /** Stores a move, and tells whether it may stand. */
  readonly keep: (record: LedRecord) => boolean;
}

/** The LED board being played. Like the hardware it answers at once, so no press ever waits or is lost. */
export class Toy {
  readonly activity = 'led';
  readonly rules = LED_RULES;
  readonly view: Signal<DeviceView>;
  readonly isSelfTesting = signal(false);
  readonly showsInside = signal(false);
  readonly adviser: Adviser;
  readonly heat: Adviser['heat'];
  record: LedRecord;
  private device: Device;

  constructor(private readonly options: ToyOptions) {
    this.adviser = new Adviser(options.think);
    this.heat = this.adviser.heat;
    this.record = options.record;
    this.device = expectOk(replayLed(options.record));
    this.view = signal(viewOfDevice(this.device));
    if (this.record.shots.length > 0 || this.record.row !== null) return;
    this.isSelfTesting.value = true;
    options.cues.emit({ type: 'power-on' });
    options.timer(SELF_TEST_MS, () => {
      this.isSelfTesting.value = false;
    });
  }

  handle(intent: Intent): void {
    if (intent.type === 'cell') this.pressBoth(intent.position);
    else if (intent.type === 'cancel' && this.device.row !== null) this.commit(dropRow(this.device));
    else if (intent.type === 'hint') this.askForHint();
    else if (intent.type === 'inside') this.showsInside.value = !this.showsInside.value;
  }

  press(button: number): void {
    this.pressInTurn(this.device, [button]);
  }

  /** A tap on an unlit LED stands for its two presses. On a lit one it does nothing, so it wastes no attempt. */
  tap(position: Position): void {
    const { leds, outcome } = this.view.value;
    if (!outcome && leds[cellAt(LED_RULES.size, position)] === 'off') this.pressBoth(position);
  }

  private askForHint(): void {
    const { chart, attemptsLeft, outcome } = this.view.value;
    const record = withHint(this.record);
    if (outcome) {
      this.options.cues.refuse({ code: 'only-reset' });
    } else if (this.options.keep(record)) {
      this.record = record;
      void this.adviser.ask(chart, attemptsLeft);
    }
  }

  private pressBoth({ row, col }: Position): void {
    this.pressInTurn(dropRow(this.device), [row, col]);
  }

  private pressInTurn(device: Device, [button, ...rest]: readonly number[], delay = 0): void {
    if (button === undefined) return;
    const { cues } = this.options;
    const pressed = press(device, button);
    if (!pressed.ok) {
      cues.refuse({ code: 'only-reset' });
    } else if (this.commit(pressed.value.device)) {
      cues.emit({
        type: 'press',
        button,
        delay,
        answer: pressed.value.answer,
        outcome: this.view.value.outcome,
      });
      this.pressInTurn(this.device, rest, delay + SECOND_PRESS_MS);
    }
  }

  private commit(device: Device): boolean {
    const record = recordAfter(this.record, device);
    if (!this.options.keep(record)) return false;
    if (record.shots.length > this.record.shots.length) this.adviser.clear();
    this.device = device;
    this.record = record;
    this.isSelfTesting.value = false;
    this.view.value = viewOfDevice(device);
    return true;
  }
}
