import type { JSX } from 'preact';
import type { Files } from '../../app/files.ts';
import { canVibrate } from '../../app/platform.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../i18n/language.ts';
import { words } from '../../i18n/words.ts';
import type { Cues } from '../../play/cues.ts';
import { usePreferences } from '../context.ts';
import { Choice } from '../parts/choice.tsx';
import { Dialog } from './dialog.tsx';
import { FileButtons } from './file-buttons.tsx';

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
  const settings = { ...preferences.settings.value, reducedMotion: preferences.isStill.value };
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
