import { computed } from '@preact/signals-core';
import { explainInputRefusal } from '../game/commands/refusal-text.ts';
import { Cues, startsAttack } from '../game/cues.ts';
import { hasRowLetters } from '../i18n/cell-names.ts';
import { words } from '../i18n/words.ts';
import type { AnalysisRunner } from '../platform/analysis-runner.ts';
import { onFileDropped } from '../platform/files.ts';
import type { Outages } from '../platform/outages.ts';
import { randomId } from '../platform/random-id.ts';
import { timer } from '../platform/timer.ts';
import { today, watchToday } from '../platform/today.ts';
import { DocumentStore } from '../storage/document-store.ts';
import { Preferences } from '../storage/preferences.ts';
import { Profile } from '../storage/profile.ts';
import { Messages } from '../ui/messages.ts';
import { CanvasStatus } from './canvas-status.ts';
import { followLanguage } from './follow-language.ts';
import type { App, Mode } from './mode.ts';
import { languageIn } from './routing/address.ts';
import { followAddressBar } from './routing/address-bar.ts';
import { Loader } from './routing/loader.ts';
import { Navigation } from './routing/navigation.ts';
import { watchStorage } from './storage-watch.ts';
import { Updates } from './updates.ts';

export const importGameChunk = () => import('./game-chunk.ts');

function reportRefusals({ cues, messages, preferences }: App): void {
  let aboutTurn: unknown;
  cues.listen((cue) => {
    // Any attack passes the turn on, so it makes a notice about whose turn it is untrue.
    const isOutdated =
      startsAttack(cue) && (cue.board === 'opponent' || messages.notice.peek() === aboutTurn);
    if (cue.type === 'place' || isOutdated) messages.dismissNotice();
    if (cue.type !== 'refusal') return;
    const onPress = (): void => preferences.change({ rowLetters: true });
    const fixButton = { label: words.value.settings.useLetters, onPress };
    messages.warn(
      explainInputRefusal(cue.refusal),
      'warning',
      cue.refusal.code === 'letters-are-off' ? fixButton : undefined,
    );
    if (cue.refusal.code === 'not-your-turn') aboutTurn = messages.notice.peek();
  });
}

/** Creates the page's services, and opens what the address asks for. Resolves when there is a screen to show. */
export async function createApp(
  modes: readonly Mode[],
  analysis: AnalysisRunner,
  outages: Outages,
): Promise<App> {
  const store = new DocumentStore(() => localStorage);
  const profile = new Profile(store, { now: () => Date.now(), today });
  const [preferences, messages] = [new Preferences(profile), new Messages()];
  const navigation = new Navigation(messages);
  const loader = new Loader(navigation, messages, outages);
  const app: App = {
    modes,
    store,
    profile,
    preferences,
    messages,
    navigation,
    loader,
    outages,
    timer,
    randomId,
    settings: preferences.settings,
    reducesMotion: preferences.reducesMotion,
    cues: new Cues((error) => console.error(error)),
    analyse: analysis.analyse,
    isThinking: computed(() => analysis.isSlow.value && outages.mostSevere.value !== 'analysis'),
    updates: new Updates(store.hasNewerData),
    canvas: new CanvasStatus(outages),
    today: watchToday(),
    hasUnstoredWork: () =>
      Boolean(loader.find(importGameChunk)) &&
      (profile.games.hasUnstoredWork || profile.seats.hasUnstoredChanges),
    open: (address) => loader.run(importGameChunk, (code) => code.openAddress(app, address)),
  };
  preferences.linkedLanguage.value = languageIn(location.search);
  preferences.settings.subscribe(({ rowLetters }) => {
    hasRowLetters.value = rowLetters;
  });
  await followLanguage(preferences.language, outages);

  // Small modes come in the same file as the games. They are loaded with it, so that they open without a wait.
  const smallModes = modes.filter((mode) => !mode.loadingText).map((mode) => loader.load(mode.load));
  const games = Promise.all([loader.load(importGameChunk), ...smallModes]).then(
    ([code]) => code,
    (cause: unknown) => outages.report('games', cause),
  );
  reportRefusals(app);
  // Only the bare menu works without the games. If they fail, any other address is left as it is, for Retry.
  if (!(location.search || location.hash) || (await games)) followAddressBar(app);
  watchStorage(app);
  for (const mode of modes) mode.start?.(app);
  onFileDropped(async (file) => {
    const mode = modes.find(({ fileNames }) => fileNames?.test(file.name));
    if (mode) loader.whenLoaded(mode.load, (code) => code.openFile?.(app, file));
    else (await games)?.importFile(app, file);
  });
  return app;
}
