import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { GameScreen } from '../../game/game-screen.tsx';
import type { CampaignScreen } from '../../modes/campaign/map/map-screen.tsx';
import type { OnlineScreen } from '../../modes/online/online-panel.tsx';
import { DoorwayScreen } from '../../shell/routing/loading-screen.tsx';
import type { Far } from '../../shell/routing/navigation.ts';

/** Each is missing until its code has loaded. */
export interface FarScreens {
  readonly Campaign?: typeof CampaignScreen;
  readonly Online?: typeof OnlineScreen;
}

interface Props extends FarScreens {
  readonly game: OpenGame | null;
  readonly far: Far | null;
  readonly isThinking: boolean;
  readonly cannotStore: boolean;
  readonly onMenu: () => void;
  readonly onUpdate: () => void;
}

/** Whatever is open in place of the menu. */
export function OpenScreen(props: Props): JSX.Element | undefined {
  const { game, far, Campaign, Online, isThinking, cannotStore, onMenu, onUpdate } = props;
  if (far?.kind === 'doorway') return <DoorwayScreen doorway={far} onMenu={onMenu} onRetry={onUpdate} />;
  if (far?.kind === 'chart-room') return Campaign && <Campaign room={far} onMenu={onMenu} />;
  if (far)
    return (
      Online && (
        <Online place={far} game={game} cannotStore={cannotStore} onMenu={onMenu} onUpdate={onUpdate} />
      )
    );
  return game ? <GameScreen game={game} isThinking={isThinking} cannotStore={cannotStore} /> : undefined;
}
