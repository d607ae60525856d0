import { commandsDuring, type Intent } from '../game/commands/command-table.ts';
import { parseTyped } from '../game/commands/parse-command.ts';
import type { Cues } from '../game/cues.ts';
import { words } from '../i18n/words.ts';
import { modeOf } from '../modes/index.ts';
import type { TableSession } from '../modes/online/game/online-game.ts';
import type { SavedSlot } from '../shell/games/saved-slot.ts';
import type { Host } from '../shell/mode.ts';
import type { Navigation, Opened } from '../shell/routing/navigation.ts';
import { exportGame } from '../shell/settings/import-export.tsx';
import { hasProgress, isOver } from '../storage/games/game.ts';
import type { Messages } from '../ui/messages.ts';

interface Ports {
  readonly navigation: Navigation;
  readonly host: Host;
  readonly slot: SavedSlot;
  readonly messages: Messages;
  readonly cues: Cues;
}

/** The one door for the player's intents. Those about the game as a whole end here, and the rest go to its activity. */
export class Commands {
  constructor(private readonly ports: Ports) {}

  dispatch(intent: Intent): void {
    const { navigation, messages, cues } = this.ports;
    const { playing } = this;
    if (!playing) return;
    const { type } = intent;
    const isOffered =
      type === 'cell' ||
      (type === 'use' && playing.activity.value.kind === 'battle') ||
      type === 'save' ||
      commandsDuring(playing.activity.value.kind).some(({ name }) => name === type);
    messages.dismissNotice();
    if (!isOffered) cues.refuse({ code: 'not-now' });
    else if (type === 'menu') navigation.toMenu();
    else if (type === 'help') messages.show({ name: 'commands' });
    else if ('game' in playing) this.handleNear(playing, intent);
    else playing.handle(intent);
  }

  /** Carries out a typed command, and tells whether it was understood. */
  type(text: string): boolean {
    const { playing } = this;
    if (!playing) return false;
    const { rules } = 'game' in playing ? playing.game.match : playing;
    const intent = parseTyped(text, rules.size, this.ports.host.settings.value.rowLetters);
    if (intent.ok) this.dispatch(intent.value);
    else this.ports.cues.refuse(intent.refusal);
    return intent.ok;
  }

  private get playing(): Opened | TableSession | null {
    const open = this.ports.navigation.current.value;
    return open && 'activity' in open ? open : null;
  }

  private handleNear(opened: Opened, intent: Intent): void {
    const { messages, cues, host } = this.ports;
    const [{ game }, activity, { type }] = [opened, opened.activity.value, intent];
    if (type === 'save') this.save(opened);
    else if (type === 'export') this.export(opened);
    else if (type === 'rematch' && !isOver(game)) cues.refuse({ code: 'not-now' });
    else if (type === 'rematch' || type === 'reset') modeOf(game).rematch?.(host, game);
    else if (type === 'reveal' && activity.kind === 'led' && activity.hasSecrets)
      messages.ask({ about: 'reveal', onYes: () => activity.handle(intent) });
    else if ('handle' in activity) activity.handle(intent);
  }

  private export({ game, activity }: Opened): void {
    if (activity.value.kind === 'placement' && !hasProgress(game))
      this.ports.cues.refuse({ code: 'nothing-to-export' });
    else exportGame(game);
  }

  /** A game that does not use the slot is stored as it is, so saving it just leaves for the menu. */
  private save(opened: Opened): void {
    const { navigation, slot, messages, cues } = this.ports;
    const activity = opened.activity.value;
    const offerFile = (): void => messages.ask({ about: 'cannotSave', onYes: () => exportGame(opened.game) });
    if (activity.kind === 'placement') cues.refuse({ code: 'save-too-early' });
    else if (activity.kind !== 'battle' || !modeOf(opened.game).usesSlot) navigation.toMenu();
    else if (isOver(opened.game)) cues.refuse({ code: 'save-too-late' });
    // Leaving closes the battle, so it waits until the battle's own call has returned.
    else void activity.pause().then(() => slot.put(opened.game, words.value.storage.saved, offerFile));
  }
}
