import type { JSX } from 'preact';
import type { Doorway } from '../../app/online-door.ts';
import { words } from '../../i18n/words.ts';
import { Button } from '../parts/button.tsx';
import { PanelScreen } from './panel-screen.tsx';

interface Props {
  readonly doorway: Doorway;
  readonly onMenu: () => void;
  readonly onRetry: () => void;
}

export function DoorwayScreen({ doorway, onMenu, onRetry }: Props): JSX.Element {
  const { hindrance } = doorway;
  const { label, act } = doorway.instead();
  return (
    <PanelScreen
      name={`doorway ${hindrance}`}
      isStandIn={hindrance === 'loading'}
      title={doorway.title()}
      onMenu={onMenu}
    >
      <p aria-live="polite">{doorway.line()}</p>
      {hindrance !== 'loading' && <Button look="main" label={label} onPress={act} />}
      {(hindrance === 'no-store' || hindrance === 'not-loaded') && (
        <Button icon="rotate" label={words.value.outages.retry} onPress={onRetry} />
      )}
    </PanelScreen>
  );
}
