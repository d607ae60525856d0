import type { JSX } from 'preact';
import { allCells } from '../../engine/board/cells.ts';
import { isLand, type Rules } from '../../engine/board/rules.ts';
import { words } from '../../i18n/words.ts';
import './islands-preview.css';

export function IslandsPreview({ rules }: { readonly rules: Rules }): JSX.Element {
  return (
    <div class="land-map" role="img" aria-label={words.value.house.map} style={{ '--size': rules.size }}>
      {allCells(rules.size).map((cell) => (
        <i key={cell} class={isLand(rules, cell) ? 'is-land' : undefined} />
      ))}
    </div>
  );
}
