import { computed } from '@preact/signals';
import { h, render } from 'preact';
import { App } from './app/app.ts';
import { workOffline } from './app/offline.ts';
import { watchPresence } from './app/presence.ts';
import { feel } from './audio/haptics.ts';
import { required } from './engine/result.ts';
import { isAtSea } from './play/staging.ts';
import { Page } from './ui/page.tsx';

const element = (id: string): HTMLElement => required(document.getElementById(id), `#${id}`);

// Asked for first, so that the network is busy while the page is being built.
const stage = import('./scenes/stage.ts');

const app = new App();
const { cues, staging, preferences } = app;
const { settings, isStill } = preferences;
element('page').replaceChildren();
render(h(Page, { app }), element('page'));
feel(cues, () => settings.value.vibration);

/** The menu is usable by now. The picture, the sound and the offline copy follow, in order of need. */
async function loadTheRest(): Promise<void> {
  const { openStage } = await stage;
  const isPresent = watchPresence();
  const shapesOnLeds = computed(() => settings.value.ledShapes);
  await openStage(element('stage'), staging, { cues, isStill, isPresent, shapesOnLeds });
  const { playSounds } = await import('./audio/sounds.ts');
  playSounds(
    cues,
    computed(() => ({ ...settings.value, ambience: isAtSea(staging.value) ? settings.value.ambience : 0 })),
    isPresent,
    () => app.offerRetry(),
  );
  await workOffline(app.update);
}

loadTheRest().catch((error: unknown) => {
  console.warn(error);
  app.offerRetry();
});
