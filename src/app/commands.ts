import { words } from '../i18n/words.ts';
import { modeOf } from '../modes/index.ts';
import type { Host } from '../modes/mode.ts';
import type { Cues } from '../play/cues.ts';
import { commandsDuring, type Intent } from '../play/intents.ts';
import { parseTyped } from '../play/typed.ts';
import { holdsWork, isOver } from '../profile/game.ts';
import { exportGame } from './files.ts';
import type { Messages } from './messages.ts';
import type { Navigation, Opened } from './navigation.ts';
import type { SavedSlot } from './saved-slot.ts';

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
    const { navigation, messages, cues, host } = this.ports;
    const opened = navigation.opened.value;
    if (!opened) return;
    const { game } = opened;
    const activity = opened.activity.value;
    const { type } = intent;
    const isOffered = type === 'cell' || commandsDuring(activity.kind).some(({ name }) => name === type);
    messages.dismissNotice();
    if (type === 'save') this.save(opened);
    else if (!isOffered || (type === 'rematch' && !isOver(game))) cues.refuse({ code: 'not-now' });
    else if (type === 'menu') navigation.toMenu();
    else if (type === 'help') messages.show({ name: 'commands' });
    else if (type === 'export') this.export(opened);
    else if (type === 'rematch' || type === 'reset') modeOf(game).rematch?.(host, game);
    else if (type === 'reveal' && activity.kind === 'led' && activity.hasSecrets)
      messages.ask({ about: 'reveal', onYes: () => activity.handle(intent) });
    else if ('handle' in activity) activity.handle(intent);
  }

  /** Carries out a typed command, and tells whether it was understood. */
  type(text: string): boolean {
    const game = this.ports.navigation.opened.value?.game;
    if (!game) return false;
    const intent = parseTyped(text, game.match.rules.size, this.ports.host.settings.value.rowLetters);
    if (intent.ok) this.dispatch(intent.value);
    else this.ports.cues.refuse(intent.refusal);
    return intent.ok;
  }

  private export({ game, activity }: Opened): void {
    if (activity.value.kind === 'placement' && !holdsWork(game))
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
