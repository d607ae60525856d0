import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import type { App, LoadingText, Mode, ModeScreens } from '../mode.ts';
import { PanelScreen } from '../panel-screen.tsx';
import { update } from '../reload.ts';
import type { Address } from './address.ts';
import type { Importer } from './loader.ts';
import type { Screen } from './navigation.ts';

interface Props {
  readonly app: App;
  readonly text: LoadingText;
  /** Why the mode cannot be opened. It is missing while the mode is still loading. */
  readonly problem?: { readonly message: string; readonly canRetry: boolean };
}

export function LoadingScreen({ app, text, problem }: Props): JSX.Element {
  return (
    <PanelScreen
      app={app}
      name={problem ? 'not-loaded' : 'loading'}
      title={text.title}
      isPlaceholder={!problem}
    >
      <p aria-live="polite">{problem?.message ?? text.loading}</p>
      {problem && text.alternative && <Button look="main" {...text.alternative} />}
      {problem?.canRetry && (
        <Button icon="rotate" label={words.value.outages.retry} onPress={() => update(app)} />
      )}
    </PanelScreen>
  );
}

/** Like `Loader.run`, for a download that is large enough to need a screen while it loads, and one if it fails. */
export async function loadOnScreen<Module>(
  app: App,
  importer: Importer<Module>,
  use: (module: Module) => void,
  { address, text }: { readonly address: Address; readonly text: () => LoadingText },
): Promise<void> {
  const { loader, navigation, updates } = app;
  const loaded = loader.find(importer);
  if (loaded) return use(loaded);
  const show = (render: Screen['render']): void =>
    navigation.show(() => ({ address: () => address, render }));
  show(() => <LoadingScreen app={app} text={text()} />);
  const isStillWanted = navigation.request();
  const module = await loader.load(importer).catch(() => undefined);
  // A host keeps only the latest release's files, so a page from the offline copy may ask for one that is gone.
  const isOutdated = !module && (await updates.isOutdated().catch(() => false));
  if (!isStillWanted()) return;
  if (module) use(module);
  else if (isOutdated && !app.hasUnstoredWork()) await updates.install();
  else
    show(() => (
      <LoadingScreen app={app} text={text()} problem={{ message: text().notLoaded, canRetry: true }} />
    ));
}

export function withModeScreens(
  app: App,
  mode: Mode,
  address: Address,
  use: (code: ModeScreens) => void,
): void {
  if (mode.loadingText) void loadOnScreen(app, mode.load, use, { address, text: mode.loadingText });
  else app.loader.run(mode.load, use);
}
