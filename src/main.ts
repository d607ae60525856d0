import { computed } from '@preact/signals';
import { h, render } from 'preact';
import { App } from './app/app.ts';
import { feel } from './audio/haptics.ts';
import { required } from './engine/result.ts';
import { isAtSea } from './play/staging.ts';
import { Page } from './ui/page.tsx';

const element = (id: string): HTMLElement => required(document.getElementById(id), `#${id}`);

const app = new App();
const { cues, settings } = app;
render(h(Page, { app }), element('page'));
feel(cues, () => settings.value.vibration);

// The menu is usable by now. Picture and sound follow.
const { openStage } = await import('./scenes/stage.ts');
await openStage(element('stage'), app.staging, { cues, isStill: () => app.isStill.value });
const { playSounds } = await import('./audio/sounds.ts');
playSounds(
  cues,
  settings,
  computed(() => isAtSea(app.staging.value)),
);
