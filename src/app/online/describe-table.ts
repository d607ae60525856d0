import { presetOf } from '../../engine/match/presets.ts';
import { words } from '../../i18n/words.ts';
import type { PlacePorts } from '../../modes/online/context.ts';
import type { TableSession } from '../../modes/online/game/online-game.ts';
import { online } from '../../modes/online/mode.ts';
import { finishedGame } from '../../modes/online/sync/persistence.ts';
import { onlineWords } from '../../modes/online/words/index.ts';
import type { ButtonSpec } from '../../shell/mode.ts';
import { shareDare } from '../../shell/sharing/share-game.ts';
import type { Game } from '../../storage/games/game.ts';
import { holdsBest, type OpenGame } from '../open-game.ts';

export const REACT_ICON = 'M4 5h16v11H11l-4.5 4v-4H4zM8.5 10.5h.1M12 10.5h.1M15.5 10.5h.1';
const CANCEL_ICON = 'M6 6l12 12M18 6 6 18';

/** A table as the page knows any open game. */
export function describeTable(session: TableSession, ports: PlacePorts): OpenGame {
  const { host, commands, navigation, messages } = ports;
  const { rules, table } = session;
  const preset = presetOf(rules);
  const withGame = <Value>(use: (game: Game) => Value): Value | undefined => {
    const game = finishedGame(table.key, session.view);
    return game && use(game);
  };
  const react = (): ButtonSpec => ({
    label: onlineWords.value.react,
    icon: REACT_ICON,
    act: () => messages.show({ name: 'reactions' }),
  });
  return {
    activity: session.activity.value,
    side: 0,
    rules,
    preset,
    starTurns: undefined,
    rival: () => undefined,
    onward: () => undefined,
    scenery: () => undefined,
    level: undefined,
    par: undefined,
    usesSlot: false,
    fleetUse: undefined,
    takesNames: false,
    playerName: () => undefined,
    guide: () => ({
      title: [online.name(), preset && words.value.presets[preset].name].filter(Boolean).join(' · '),
      rules,
      isHunt: false,
      notes: onlineWords.value.help,
    }),
    briefing: () => undefined,
    almanac: undefined,
    mainShare: () => undefined,
    rematchLabel: () => {
      const { wantsRematch } = session;
      return wantsRematch ? onlineWords.value.rematch[wantsRematch] : undefined;
    },
    isRematchAsked: () => session.wantsRematch === 'viewer',
    isNewBest: () => withGame((game) => holdsBest(host, game)) ?? false,
    verdict: () => undefined,
    badges: () => [],
    invitations: () => {
      const { decline, withdraw } = onlineWords.value;
      if (!session.wantsRematch) return [react()];
      return session.wantsRematch === 'rival'
        ? [{ label: decline, icon: CANCEL_ICON, act: () => session.declineRematch() }]
        : [{ label: withdraw, icon: CANCEL_ICON, act: () => session.withdrawRematch() }];
    },

    dispatch: (intent) => commands.dispatch(intent),
    type: (text) => commands.type(text),
    changeTerms: undefined,
    review: () => withGame((game) => navigation.review(game, () => ports.sitAt(table))),
    leaveReview: () => undefined,
    share: () => withGame((game) => shareDare(host, game, 0)),
  };
}
