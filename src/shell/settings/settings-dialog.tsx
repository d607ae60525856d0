import type { JSX } from 'preact';
import type { Cues } from '../../game/cues.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../i18n/language.ts';
import { words } from '../../i18n/words.ts';
import { canVibrate } from '../../platform/browser.ts';
import { usePreferences } from '../../ui/context.ts';
import { Choice } from '../../ui/controls/select.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FileButtons } from './file-buttons.tsx';
import type { Files } from './import-export.tsx';

const SWITCHES = [
  'vibration',
  'reducedMotion',
  'confirmTaps',
  'sonarAids',
  'rowLetters',
  'ledShapes',
] as const;

export function SettingsDialog({ files, cues }: { readonly files: Files; readonly cues: Cues }): JSX.Element {
  const preferences = usePreferences();
  const settings = { ...preferences.settings.value, reducedMotion: preferences.reducesMotion.value };
  const text = words.value.settings;
  return (
    <Dialog title={words.value.menu.settings}>
      <div class="settings">
        <div>
          <span>{text.language}</span>
          <Choice
            label={text.language}
            value={preferences.language.value}
            options={LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]])}
            onChoose={(code) => preferences.change({ language: code })}
          />
        </div>
        {(['effects', 'ambience'] as const).map((name) => (
          <label key={name}>
            <span>{text[name]}</span>
            <input
              type="range"
              step={10}
              value={Math.round(settings[name] * 100)}
              onInput={({ currentTarget }) =>
                preferences.change({ [name]: currentTarget.valueAsNumber / 100 })
              }
              onChange={() => cues.emit({ type: 'sample', of: name })}
            />
          </label>
        ))}
        <div>
          <span>{text.speed}</span>
          <Choice
            label={text.speed}
            value={settings.speed}
            options={(['normal', 'fast'] as const).map((speed) => [speed, text.speeds[speed]])}
            onChoose={(speed) => preferences.change({ speed })}
          />
        </div>
        {SWITCHES.filter((name) => name !== 'vibration' || canVibrate()).map((name) => (
          <label key={name}>
            <span>{text[name]}</span>
            <input
              type="checkbox"
              checked={settings[name]}
              onChange={({ currentTarget }) => preferences.change({ [name]: currentTarget.checked })}
            />
          </label>
        ))}
      </div>
      <FileButtons files={files} />
    </Dialog>
  );
}
