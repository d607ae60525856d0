import { computed, signal } from '@preact/signals';
import { h, render } from 'preact';
import { vibrateOnCues } from './audio/haptics.ts';
import { required } from './engine/result.ts';
import { isAtSea } from './game/canvas/scene-request.ts';
import { colourOf } from './game/canvas/scenery.ts';
import { setLanguage } from './i18n/language.ts';
import { words } from './i18n/words.ts';
import { canVibrate, delay } from './platform/browser.ts';
import { isRecentBrowser, OLDEST_NAMED } from './platform/supported-browsers.ts';
import { assemble } from './shell/create-app.ts';
import { Page, type Screens } from './shell/page.tsx';
import { watchActivity } from './shell/user-activity.ts';
import { languageAmong } from './storage/preferences.ts';
import { guardAgainstDoubleTaps } from './ui/double-tap-guard.ts';
import { allowTranslation } from './ui/page-translators.ts';

/** The picture has the network to itself for this long at most. */
const PICTURE_FIRST_MS = 6000;

const element = (id: string): HTMLElement => required(document.getElementById(id), `#${id}`);

async function start(): Promise<void> {
  // Asked for first, so that the network is busy while the page is being built. A failure is reported later.
  const [games, stage] = [import('./shell/games.ts'), import('./scenes/stage.ts')];
  void Promise.allSettled([games, stage, document.fonts.load('700 1em "Chakra Petch"')]);
  const screens = signal<Screens>({});
  const addScreens = (more: Screens): void => {
    screens.value = { ...screens.value, ...more };
  };
  const parts = await assemble({
    async games() {
      const { assembleGames, OpenScreen, Dialogs } = await games;
      addScreens({ Open: OpenScreen, Dialogs });
      return assembleGames;
    },
    async online() {
      const { Online, OnlineScreen } = await import('./online.ts');
      addScreens({ Online: OnlineScreen });
      return Online;
    },
    async campaign() {
      const { ChartRoom, CampaignScreen } = await import('./modes/campaign/voyage.tsx');
      addScreens({ Campaign: CampaignScreen });
      return ChartRoom;
    },
  });
  const { cues, sceneRequest, scenery, preferences, outages, picture, analysisRunner, updates } = parts;
  const { settings, reducesMotion } = preferences;
  allowTranslation();
  guardAgainstDoubleTaps();
  element('page').replaceChildren();
  render(h(Page, { ...parts, screens }), element('page'));
  if (canVibrate()) vibrateOnCues(cues, () => settings.value.vibration);

  // Each of the other parts follows, and fails, by itself.
  const isUserActive = watchActivity(cues);
  const shapesOnLeds = computed(() => settings.value.ledShapes);
  const paint = computed(() => colourOf(settings.value.paint));
  const drawing = stage
    .then(({ openStage }) =>
      openStage(element('stage'), sceneRequest, {
        cues,
        reducesMotion,
        isUserActive,
        shapesOnLeds,
        scenery,
        paint,
        picture,
      }),
    )
    .catch((cause: unknown) => picture.fail(cause));
  await Promise.race([drawing, delay(PICTURE_FIRST_MS)]);

  const mix = computed(() => ({
    ...settings.value,
    ambience: isAtSea(sceneRequest.value) ? settings.value.ambience : 0,
  }));
  const fallSilent = (cause: unknown): void => outages.report('sound', cause);
  void analysisRunner.prepare();
  import('./audio/sounds.ts')
    .then(({ playSounds }) => playSounds(cues, mix, isUserActive, fallSilent))
    .catch(fallSilent);
  updates.workOffline().catch((cause: unknown) => console.warn('No offline copy:', cause));
}

async function turnAway(): Promise<void> {
  await setLanguage(languageAmong()).catch(() => undefined);
  element('unloaded').textContent = words.value.outages.oldBrowser(OLDEST_NAMED);
  element('unloaded').style.animation = 'none';
}

// Without its style sheet the game is unusable, so the page keeps its message and its way to try again.
const isStyled = (): boolean => getComputedStyle(element('stage')).position !== 'static';

if (!isRecentBrowser()) void turnAway();
else if (isStyled()) void start();
// WebKit may run this script before the style sheet has arrived.
else window.addEventListener('load', () => isStyled() && start());
