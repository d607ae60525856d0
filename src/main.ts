import { computed, signal } from '@preact/signals';
import { h, render } from 'preact';
import { assemble } from './app/assemble.ts';
import { isRecentBrowser, OLDEST_NAMED } from './app/browsers.ts';
import { canVibrate, delay } from './app/platform.ts';
import { languageAmong } from './app/preferences.ts';
import { watchPresence } from './app/presence.ts';
import { feel } from './audio/haptics.ts';
import { required } from './engine/result.ts';
import { speak } from './i18n/language.ts';
import { words } from './i18n/words.ts';
import { colourOf } from './play/looks.ts';
import { isAtSea } from './play/scene-request.ts';
import { Page, type Screens } from './ui/page.tsx';
import { shieldFromDoubleTaps } from './ui/shield.ts';
import { allowTranslation } from './ui/translation.ts';

/** The picture has the network to itself for this long at most. */
const PICTURE_FIRST_MS = 6000;

const element = (id: string): HTMLElement => required(document.getElementById(id), `#${id}`);

async function start(): Promise<void> {
  // Asked for first, so that the network is busy while the page is being built. A failure is reported later.
  const [games, stage] = [import('./games.ts'), import('./scenes/stage.ts')];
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
      const { ChartRoom, CampaignScreen } = await import('./campaign.ts');
      addScreens({ Campaign: CampaignScreen });
      return ChartRoom;
    },
  });
  const { cues, sceneRequest, scenery, preferences, outages, picture, analyst, updates } = parts;
  const { settings, isStill } = preferences;
  allowTranslation();
  shieldFromDoubleTaps();
  element('page').replaceChildren();
  render(h(Page, { ...parts, screens }), element('page'));
  if (canVibrate()) feel(cues, () => settings.value.vibration);

  // Each of the other parts follows, and fails, by itself.
  const isPresent = watchPresence(cues);
  const shapesOnLeds = computed(() => settings.value.ledShapes);
  const paint = computed(() => colourOf(settings.value.paint));
  const drawing = stage
    .then(({ openStage }) =>
      openStage(element('stage'), sceneRequest, {
        cues,
        isStill,
        isPresent,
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
  void analyst.prepare();
  import('./audio/sounds.ts')
    .then(({ playSounds }) => playSounds(cues, mix, isPresent, fallSilent))
    .catch(fallSilent);
  updates.workOffline().catch((cause: unknown) => console.warn('No offline copy:', cause));
}

async function turnAway(): Promise<void> {
  await speak(languageAmong()).catch(() => undefined);
  element('unloaded').textContent = words.value.outages.oldBrowser(OLDEST_NAMED);
  element('unloaded').style.animation = 'none';
}

// Without its style sheet the game is unusable, so the page keeps its message and its way to try again.
const isStyled = (): boolean => getComputedStyle(element('stage')).position !== 'static';

if (!isRecentBrowser()) void turnAway();
else if (isStyled()) void start();
// WebKit may run this script before the style sheet has arrived.
else window.addEventListener('load', () => isStyled() && start());
