import type { JSX } from 'preact';
import { LANGUAGES, language, nameOfLanguage, words } from '../../i18n/words.ts';
import { useApp } from '../context.ts';
import { Choice } from '../parts/choice.tsx';
import { Dialog } from './dialog.tsx';
import { FileButtons } from './file-buttons.tsx';

export function SettingsDialog(): JSX.Element {
  const { preferences } = useApp();
  const settings = { ...preferences.settings.value, reducedMotion: preferences.isStill.value };
  const text = words.value.settings;
  return (
    <Dialog title={words.value.menu.settings}>
      <div class="settings">
        <div>
          <span>{text.language}</span>
          <Choice
            label={text.language}
            value={language.value}
            options={LANGUAGES.map((code) => [code, nameOfLanguage(code)])}
            onChoose={(code) => preferences.change({ language: code })}
          />
        </div>
        {(['effects', 'ambience'] as const).map((name) => (
          <label key={name}>
            {text[name]}
            <input
              type="range"
              step={10}
              value={Math.round(settings[name] * 100)}
              onInput={({ currentTarget }) =>
                preferences.change({ [name]: currentTarget.valueAsNumber / 100 })
              }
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
        {(['vibration', 'reducedMotion', 'confirmTaps', 'ledShapes'] as const).map((name) => (
          <label key={name}>
            {text[name]}
            <input
              type="checkbox"
              checked={settings[name]}
              onChange={({ currentTarget }) => preferences.change({ [name]: currentTarget.checked })}
            />
          </label>
        ))}
      </div>
      <FileButtons />
    </Dialog>
  );
}
