import type { App } from '../../shell/mode.ts';
import { PanelScreen } from '../../shell/panel-screen.tsx';
import type { Screen } from '../../shell/routing/navigation.ts';
import { Button } from '../../ui/controls/button.tsx';
import { replayWords } from './lazy-words/index.ts';
import { replayMenuWords } from './words/index.ts';

/** Whether a day's puzzle is still ahead of the player. The id of a finished puzzle ends in its date. */
export function isSpoiler({ today, profile }: App, date: string): boolean {
  return date >= today.value && !profile.records.value.ledger.entries.some(({ id }) => id.endsWith(date));
}

/** Stands in for a replay that would show the fleet of a puzzle that the player has yet to play. */
export function spoilerScreen(app: App, date: string, link: string): Screen {
  return {
    address: () => ({ link }),
    render() {
      const { today, tomorrow, play } = replayWords.value.puzzle;
      return (
        <PanelScreen app={app} name="spoiler" title={replayMenuWords.value.title}>
          <p>{date === app.today.value ? today : tomorrow}</p>
          <Button look="main" label={play} onPress={() => app.open({ mode: 'daily' })} />
        </PanelScreen>
      );
    },
  };
}
