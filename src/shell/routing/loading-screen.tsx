import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import { PanelScreen } from '../panel-screen.tsx';
import type { Doorway } from './navigation.ts';

interface Props {
  readonly doorway: Doorway;
  readonly onMenu: () => void;
  readonly onRetry: () => void;
}

export function DoorwayScreen({ doorway, onMenu, onRetry }: Props): JSX.Element {
  const { hindrance } = doorway;
  const instead = hindrance !== 'loading' && doorway.instead?.();
  return (
    <PanelScreen
      name={`doorway ${hindrance}`}
      isStandIn={hindrance === 'loading'}
      title={doorway.title()}
      onMenu={onMenu}
    >
      <p aria-live="polite">{doorway.line()}</p>
      {instead && <Button look="main" label={instead.label} onPress={instead.act} />}
      {(hindrance === 'no-store' || hindrance === 'not-loaded') && (
        <Button icon="rotate" label={words.value.outages.retry} onPress={onRetry} />
      )}
    </PanelScreen>
  );
}
