import { words } from '../i18n/words.ts';
import type { App } from './mode.ts';

/** Reloads the page, after asking if that would lose a game that storage has refused. */
export function reload(app: App, how = (): void => location.reload()): void {
  if (app.hasUnstoredWork())
    app.messages.show({ text: () => words.value.questions.reloadUnsaved, onYes: how });
  else how();
}

export function update(app: App): void {
  reload(app, () => void app.updates.install());
}
