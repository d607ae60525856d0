import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { hasRowLetters } from '../i18n/cells.ts';
import { Cues, opensAttack } from '../play/cues.ts';
import { NIGHT_SEA, type Scenery } from '../play/looks.ts';
import type { SceneRequest } from '../play/scene-request.ts';
import { Profile } from '../profile/profile.ts';
import { Store } from '../profile/store.ts';
import { followAddressBar } from './address-bar.ts';
import { Analyst } from './analyst.ts';
import type { assembleGames, GameParts } from './assemble-games.ts';
import { today, watchToday } from './calendar.ts';
import { CampaignDoor } from './campaign-door.ts';
import type { ChartRoom } from './chart-room.ts';
import { reportRefusal } from './explain.ts';
import { Launcher } from './launcher.ts';
import { type Menu, menuOf } from './menu.ts';
import { Messages } from './messages.ts';
import { type Far, Navigation } from './navigation.ts';
import type { Online } from './online/online.ts';
import { OnlineDoor } from './online-door.ts';
import { Outages } from './outages.ts';
import { Picture } from './picture.ts';
import { onFileDropped } from './platform.ts';
import { Preferences } from './preferences.ts';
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
  /** Null until their code has come. */
  readonly games: ReadonlySignal<GameParts | null>;
  /** Something was pressed on the menu before then. */
  readonly isWaiting: ReadonlySignal<boolean>;
  readonly far: ReadonlySignal<Far | null>;
  readonly scenery: ReadonlySignal<Scenery>;
  readonly toMenu: () => void;
  readonly cannotStore: ReadonlySignal<boolean>;
  /** Loads the page again by `how`, asking first if that would lose a game that lives only in this page. */
  readonly reload: (how: () => void) => void;
}

/** Each fetches a part of the game that does not come with the first script. */
interface Loaders {
  readonly games: () => Promise<typeof assembleGames>;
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
  preferences.settings.subscribe(({ rowLetters }) => {
    hasRowLetters.value = rowLetters;
  });
  await keepSpeaking(preferences.language, outages);

  const navigation = new Navigation({ games, messages });
  const launcher: Launcher = new Launcher({
    ...{ profile, navigation, messages },
    analyse: analyst.analyse,
    today: watchToday(),
    playOnline: (wishes) => void door.open(wishes),
    openCampaign: (wishes) => void campaignDoor.open(wishes),
  });
  const campaignDoor = new CampaignDoor({ navigation, messages, host: launcher, load: load.campaign });
  const shared = { profile, navigation, messages, preferences };
  const gameParts = signal<GameParts | null>(null);
  const assembling = load.games().then((assembleThem) => {
    const assembled = assembleThem({ ...shared, launcher, picture, cues });
    gameParts.value = assembled.parts;
    return assembled;
  });
  const haveGames = assembling.catch((cause: unknown) => {
    outages.report('games', cause);
    // Nothing can draw a dialog now, and an unseen one would hide the notices and take a Back.
    messages.dialog.subscribe((dialog) => dialog && messages.show(null));
  });

  const updates = new Updates(store.hasNewerData);
  const hasUnsavedWork = (): boolean => games.hasUnsavedWork || profile.seats.hasUnsaved;
  const door = new OnlineDoor({
    ...{ navigation, updates, hasUnsavedWork },
    seats: profile.seats,
    host: launcher,
    async load(service) {
      const [code, { sessionPorts, commands }] = await Promise.all([load.online(), assembling]);
      return code.start(service, { ...sessionPorts, ...shared, commands });
    },
  });

  cues.listen((cue) => {
    const isFreshMove = cue.type === 'place' || (opensAttack(cue) && cue.board === 'enemy');
    if (cue.type === 'refusal') reportRefusal(cue.refusal, messages, preferences);
    else if (isFreshMove) messages.dismissNotice();
  });
  // Only the bare menu can be shown without the games. If they fail, any other address is left as it is for Retry.
  if (!(location.search || location.hash) || (await haveGames))
    followAddressBar({ navigation, launcher, preferences, messages });
  watchStorage(store, profile, navigation, messages);
  door.followSeats();
  onFileDropped(async (file) => (await haveGames)?.parts.files.import(file));

  const isWaiting = computed(() => {
    const isAsked = navigation.isWaiting.value || Boolean(navigation.far.value ?? messages.dialog.value);
    return isAsked && !gameParts.value && outages.gravest.value !== 'games';
  });
  const scenery = computed(() => {
    const far = navigation.far.value;
    const game = gameParts.value?.openGame.value;
    return (far?.kind === 'chart-room' ? far.scenery : game?.scenery()) ?? NIGHT_SEA;
  });
  return {
    ...{ isWaiting, scenery, cues, messages, preferences, outages, picture, analyst },
    games: gameParts,
    updates,
    sceneRequest: signal(null),
    menu: menuOf(profile, launcher),
    far: navigation.far,
    toMenu: () => navigation.toMenu(),
    cannotStore: computed(() => store.trouble.value !== null),
    reload: (how) =>
      gameParts.peek() && hasUnsavedWork() ? messages.ask({ about: 'reloadUnsaved', onYes: how }) : how(),
  };
}
