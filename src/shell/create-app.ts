import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import type { assembleGames, GameParts } from '../app/assemble-games.ts';
import { CampaignDoor } from '../app/campaign-door.ts';
import { reportRefusal } from '../app/explain.ts';
import { OnlineDoor } from '../app/online-door.ts';
import type { SceneRequest } from '../game/canvas/scene-request.ts';
import { NIGHT_SEA, type Scenery } from '../game/canvas/scenery.ts';
import { Cues, opensAttack } from '../game/cues.ts';
import { hasRowLetters } from '../i18n/cells.ts';
import type { ChartRoom } from '../modes/campaign/map/campaign-map.ts';
import type { Online } from '../modes/online/online.tsx';
import { AnalysisRunner } from '../platform/analysis-runner.ts';
import { onFileDropped } from '../platform/browser.ts';
import { Outages } from '../platform/outages.ts';
import { today, watchToday } from '../platform/today.ts';
import { Preferences } from '../storage/preferences.ts';
import { Profile } from '../storage/profile.ts';
import { Store } from '../storage/store.ts';
import { Messages } from '../ui/messages.ts';
import { CanvasStatus } from './canvas-status.ts';
import { followLanguage } from './follow-language.ts';
import { Launcher } from './games/launcher.ts';
import { type Menu, menuOf } from './menu/listings.ts';
import { followAddressBar } from './routing/address-bar.ts';
import { type Far, Navigation } from './routing/navigation.ts';
import { watchStorage } from './storage-watch.ts';
import { Updates } from './updates.ts';

/** What the page, the canvas and the sound are given, each only its share. None of it leads to a hidden fleet. */
export interface Parts {
  readonly cues: Cues;
  readonly messages: Messages;
  readonly preferences: Preferences;
  readonly outages: Outages;
  readonly picture: CanvasStatus;
  readonly analysisRunner: AnalysisRunner;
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
  const [picture, analysisRunner] = [new CanvasStatus(outages), new AnalysisRunner(outages)];
  preferences.settings.subscribe(({ rowLetters }) => {
    hasRowLetters.value = rowLetters;
  });
  await followLanguage(preferences.language, outages);

  const navigation = new Navigation({ games, messages });
  const launcher: Launcher = new Launcher({
    ...{ profile, navigation, messages },
    analyse: analysisRunner.analyse,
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
    const isFreshMove = cue.type === 'place' || (opensAttack(cue) && cue.board === 'opponent');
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
    ...{ isWaiting, scenery, cues, messages, preferences, outages, picture, analysisRunner },
    games: gameParts,
    updates,
    sceneRequest: signal(null),
    menu: menuOf(profile, launcher),
    far: navigation.far,
    toMenu: () => navigation.toMenu(),
    cannotStore: computed(() => store.problem.value !== null),
    reload: (how) =>
      gameParts.peek() && hasUnsavedWork() ? messages.ask({ about: 'reloadUnsaved', onYes: how }) : how(),
  };
}
