import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { hasRowLetters } from '../i18n/cells.ts';
import { modeOf } from '../modes/index.ts';
import { Cues, opensAttack } from '../play/cues.ts';
import { NIGHT_SEA, type Scenery } from '../play/looks.ts';
import type { SceneRequest } from '../play/scene-request.ts';
import { Profile } from '../profile/profile.ts';
import { Store } from '../profile/store.ts';
import { followAddressBar } from './address-bar.ts';
import { AdmiralsMemory } from './admirals-memory.ts';
import { Analyst } from './analyst.ts';
import { today, watchToday } from './calendar.ts';
import { CampaignDoor } from './campaign-door.ts';
import type { ChartRoom } from './chart-room.ts';
import { Commands } from './commands.ts';
import { reportRefusal } from './explain.ts';
import { Files } from './files.ts';
import { Launcher } from './launcher.ts';
import { type Menu, menuOf } from './menu.ts';
import { Messages } from './messages.ts';
import { type Far, Navigation } from './navigation.ts';
import type { Online } from './online/online.ts';
import { OnlineDoor } from './online-door.ts';
import { type OpenGame, watchOpenGame } from './open-game.ts';
import { Outages } from './outages.ts';
import { Picture } from './picture.ts';
import { onFileDropped, timer } from './platform.ts';
import { Preferences } from './preferences.ts';
import { type RecordBook, recordBookOf } from './record-book.ts';
import { SavedSlot } from './saved-slot.ts';
import { Session, type SessionPorts } from './session.ts';
import { keepSpeaking } from './speech.ts';
import { watchStorage } from './storage-watch.ts';
import { Updates } from './updates.ts';

/** What the page, the canvas and the sound are given, each only its share. None of it leads to a hidden fleet. */
export interface Parts {
  readonly cues: Cues;
  readonly messages: Messages;
  readonly preferences: Preferences;
  readonly outages: Outages;
  readonly picture: Picture;
  readonly analyst: Analyst;
  readonly updates: Updates;
  readonly sceneRequest: Signal<SceneRequest | null>;
  readonly menu: Menu;
  readonly openGame: ReadonlySignal<OpenGame | null>;
  readonly far: ReadonlySignal<Far | null>;
  readonly scenery: ReadonlySignal<Scenery>;
  readonly toMenu: () => void;
  readonly recordBook: ReadonlySignal<RecordBook>;
  readonly files: Files;
  readonly admiralsMemory: AdmiralsMemory;
  readonly cannotStore: ReadonlySignal<boolean>;
  /** Loads the page again by `how`, asking first if that would lose a game that lives only in this page. */
  readonly reload: (how: () => void) => void;
}

/** Each fetches a part of the game that does not come with the first script. */
interface Loaders {
  readonly online: () => Promise<typeof Online>;
  readonly campaign: () => Promise<typeof ChartRoom>;
}

/** Makes the parts of the application, joins them up, and opens what the address asks for. */
export async function assemble(load: Loaders): Promise<Parts> {
  const [cues, messages, outages] = [
    new Cues((error) => console.error(error)),
    new Messages(),
    new Outages(),
  ];
  const store = new Store(() => localStorage);
  const profile = new Profile(store, { now: () => Date.now(), today });
  const { games } = profile;
  const preferences = new Preferences(profile);
  const [picture, analyst] = [new Picture(outages), new Analyst(outages)];
  const { analyse } = analyst;
  preferences.settings.subscribe(({ rowLetters }) => {
    hasRowLetters.value = rowLetters;
  });
  await keepSpeaking(preferences.language, outages);

  const navigation = new Navigation({
    games,
    messages,
    analyse,
    film: { cues, timer, whenWatchable: () => picture.whenSettled() },
    sessionFor: (game, isAtHand) => new Session(game, modeOf(game), sessionPorts, isAtHand),
  });
  const launcher: Launcher = new Launcher({
    ...{ profile, navigation, messages, analyse },
    today: watchToday(),
    playOnline: (wishes) => void door.open(wishes),
    openCampaign: (wishes) => void campaignDoor.open(wishes),
  });
  const campaignDoor = new CampaignDoor({ navigation, messages, host: launcher, load: load.campaign });
  const sessionPorts: SessionPorts = {
    host: launcher,
    cues,
    timer,
    pace: () => preferences.pace,
    isStill: () => preferences.isStill.peek(),
    keep: (next, before) => games.keep(next, before),
  };
  const slot = new SavedSlot(games, navigation, messages);
  const files = new Files({ profile, navigation, launcher, slot, messages });
  const commands = new Commands({ navigation, host: launcher, slot, messages, cues });

  const door = new OnlineDoor({
    navigation,
    seats: profile.seats,
    host: launcher,
    load: async (service) =>
      (await load.online()).start(service, {
        ...sessionPorts,
        profile,
        navigation,
        messages,
        commands,
        preferences,
      }),
  });

  cues.listen((cue) => {
    const isFreshMove = cue.type === 'place' || (opensAttack(cue) && cue.board === 'enemy');
    if (cue.type === 'refusal') reportRefusal(cue.refusal, messages, preferences);
    else if (isFreshMove) messages.dismissNotice();
  });
  followAddressBar({ navigation, launcher, preferences, messages });
  watchStorage(store, profile, navigation, messages);
  door.followSeats();
  onFileDropped((file) => void files.import(file));

  const openGame = watchOpenGame(navigation, commands, launcher);
  const scenery = computed(() => {
    const far = navigation.far.value;
    return (far?.kind === 'chart-room' ? far.scenery : openGame.value?.scenery()) ?? NIGHT_SEA;
  });
  return {
    ...{ openGame, scenery, cues, messages, preferences, outages, picture, analyst, files },
    updates: new Updates(store.hasNewerData),
    sceneRequest: signal(null),
    menu: menuOf(profile, launcher),
    far: navigation.far,
    toMenu: () => navigation.toMenu(),

    recordBook: recordBookOf(profile, launcher),
    admiralsMemory: new AdmiralsMemory(profile, analyse),
    cannotStore: computed(() => store.trouble.value !== null),
    reload: (how) =>
      games.hasUnsavedWork || profile.seats.hasUnsaved
        ? messages.ask({ about: 'reloadUnsaved', onYes: how })
        : how(),
  };
}
