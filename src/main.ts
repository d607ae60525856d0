import { computed, signal } from '@preact/signals';
import { h, render } from 'preact';
import { vibrateOnCues } from './audio/haptics.ts';
import { required } from './engine/result.ts';
import { isAtSea, type SceneRequest } from './game/canvas/scene-request.ts';
import { NIGHT_SEA, PAINT_COLOURS } from './game/canvas/scenery.ts';
import { setLanguage } from './i18n/language.ts';
import { words } from './i18n/words.ts';
import { MODES } from './modes/index.ts';
import { AnalysisRunner } from './platform/analysis-runner.ts';
import { canVibrate } from './platform/device-features.ts';
import { Outages } from './platform/outages.ts';
import { isRecentBrowser, OLDEST_NAMED } from './platform/supported-browsers.ts';
import { delay } from './platform/timer.ts';
import { createApp, importGameChunk } from './shell/create-app.ts';
import { Page } from './shell/root-component.tsx';
import { watchActivity } from './shell/user-activity.ts';
import { pickLanguage } from './storage/preferences.ts';
import { allowTranslation } from './ui/browser-translation-fix.ts';
import { guardAgainstDoubleTaps } from './ui/double-tap-guard.ts';

/** Sound and the offline copy wait this long at most for the canvas, so that it has the network to itself. */
const CANVAS_FIRST_MS = 6000;

const element = (id: string): HTMLElement => required(document.getElementById(id), `#${id}`);

async function start(): Promise<void> {
  // Start these downloads before building the page. A failure is reported later.
  const [games, stage] = [importGameChunk(), import('./scenes/stage.ts')];
  void Promise.allSettled([games, stage, document.fonts.load('700 1em "Chakra Petch"')]);
  const outages = new Outages();
  const analysis = new AnalysisRunner(outages);
  allowTranslation();
  const app = await createApp(MODES, analysis, outages);
  const { cues, settings, reducesMotion, canvas, navigation, updates } = app;
  const sceneRequest = signal<SceneRequest | null>(null);
  guardAgainstDoubleTaps();
  element('page').replaceChildren();
  render(h(Page, { app, sceneRequest }), element('page'));
  if (canVibrate()) vibrateOnCues(cues, () => settings.value.vibration);

  // The canvas, the sound and the offline copy start independently, and the game is playable without any of them.
  const isUserActive = watchActivity(
    cues,
    computed(() => navigation.current.value?.isWatched?.() ?? false),
  );
  const shapesOnLeds = computed(() => settings.value.ledShapes);
  const scenery = computed(() => navigation.current.value?.scenery?.() ?? NIGHT_SEA);
  const paint = computed(() => PAINT_COLOURS[settings.value.paint]);
  const drawing = stage
    .then(({ openStage }) =>
      openStage(element('stage'), sceneRequest, {
        cues,
        reducesMotion,
        isUserActive,
        shapesOnLeds,
        scenery,
        paint,
        canvasListener: canvas,
      }),
    )
    .catch((cause: unknown) => canvas.fail(cause));
  await Promise.race([drawing, delay(CANVAS_FIRST_MS)]);

  const mix = computed(() => ({
    ...settings.value,
    ambience: isAtSea(sceneRequest.value) ? settings.value.ambience : 0,
  }));
  const reportNoSound = (cause: unknown): void => outages.report('sound', cause);
  void analysis.prepare();
  import('./audio/sounds.ts')
    .then(({ playSounds }) => playSounds(cues, mix, isUserActive, reportNoSound))
    .catch(reportNoSound);
  updates.workOffline().catch((cause: unknown) => console.warn('No offline copy:', cause));
}

async function explainOldBrowser(): Promise<void> {
  await setLanguage(pickLanguage()).catch(() => undefined);
  element('unloaded').textContent = words.value.outages.oldBrowser(OLDEST_NAMED);
  element('unloaded').style.animation = 'none';
}

// The game is unusable without its style sheet, so then the page keeps its "not loaded" message and link.
const isStyled = (): boolean => getComputedStyle(element('stage')).position !== 'static';

if (!isRecentBrowser()) void explainOldBrowser();
// If a download began while this file's top level was running, Chromium would parse the file again to record where.
else if (isStyled()) queueMicrotask(start);
// WebKit may run this script before the style sheet has arrived.
else window.addEventListener('load', () => isStyled() && start());
