import type { JSX } from 'preact';
import { range } from '../../engine/board/cells.ts';
import { LED_RULES } from '../../engine/led/led-board.ts';
import { Button } from '../../ui/controls/button.tsx';
import type { LedHunt } from './led-hunt.ts';
import { ledWords } from './words/index.ts';

const { size } = LED_RULES;

/** The Inside view's panel: the chip's memory, and an explanation of the scan or of the chosen part. */
export function InsidePanel({ hunt: { view, scan } }: { readonly hunt: LedHunt }): JSX.Element {
  const { inside } = ledWords.value;
  const { memory, row, attemptsLeft, cellsLeft } = view.value;
  const part = scan.part.value;
  const registers = [
    [inside.row, row ?? '–'],
    [inside.attempts, attemptsLeft],
    [inside.cells, cellsLeft],
  ] as const;
  return (
    <div class="inside">
      <span class="caption" aria-hidden="true">
        {inside.memory}
      </span>
      <table
        aria-label={inside.memory}
        class={part === 'memory' ? 'is-explained' : undefined}
        onPointerDown={() => {
          scan.part.value = 'memory';
        }}
      >
        <tbody>
          {range(size).map((line) => (
            <tr key={line} class={line + 1 === scan.litRow.value ? 'is-scanned' : undefined}>
              {memory.slice(line * size, (line + 1) * size).map((value, col) => (
                <td key={col} class={`holds-${value}`}>
                  {value ?? '?'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <dl>
        {registers.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="explanation">
        <p aria-live="polite">{part ? inside.parts[part] : inside.scan[scan.speed.value]}</p>
        <Button look="bare" icon="play" label={inside.nextPart} onPress={() => scan.explainNext()} />
      </div>
    </div>
  );
}

export function ScanControls({
  hunt,
  onReveal,
}: {
  readonly hunt: LedHunt;
  readonly onReveal: () => void;
}): JSX.Element {
  const { inside } = ledWords.value;
  const { scan } = hunt;
  const toggle = (speed: 'paused' | 'full'): { pressed: boolean; onPress: () => void } => ({
    pressed: scan.speed.value === speed,
    onPress: () => scan.run(scan.speed.value === speed ? 'slow' : speed),
  });
  return (
    <>
      <Button look="tool" icon="pause" label={inside.pause} {...toggle('paused')} />
      <Button look="tool" icon="step" label={inside.step} onPress={() => scan.step()} />
      <Button look="tool" icon="fast" label={inside.fullSpeed} {...toggle('full')} />
      <Button look="tool" icon="eye" label={inside.reveal} isIdle={!hunt.hasSecrets} onPress={onReveal} />
    </>
  );
}
