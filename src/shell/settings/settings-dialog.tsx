import type { JSX } from 'preact';
import { LANGUAGE_NAMES, LANGUAGES } from '../../i18n/language.ts';
import { words } from '../../i18n/words.ts';
import { canVibrate } from '../../platform/device-features.ts';
import { Select } from '../../ui/controls/select.tsx';
import { Switch } from '../../ui/controls/switch.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { MenuLines } from '../menu/menu-lines.tsx';
import type { App } from '../mode.ts';
import { FileButtons } from './file-buttons.tsx';
import './settings.css';

const SWITCHES = [
  'vibration',
  'reducedMotion',
  'confirmTaps',
  'sonarAids',
  'rowLetters',
  'ledShapes',
] as const;

export function SettingsDialog({ app }: { readonly app: App }): JSX.Element {
  const { preferences, cues } = app;
  const settings = { ...preferences.settings.value, reducedMotion: preferences.reducesMotion.value };
  const text = words.value.settings;
  return (
    <Dialog title={words.value.menu.settings}>
      <MenuLines app={app} place="settings" />
      <div class="settings">
        <div>
          <span>{text.language}</span>
          <Select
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
          <Select
            label={text.speed}
            value={settings.speed}
            options={(['normal', 'fast'] as const).map((speed) => [speed, text.speeds[speed]])}
            onChoose={(speed) => preferences.change({ speed })}
          />
        </div>
        {SWITCHES.filter((name) => name !== 'vibration' || canVibrate()).map((name) => (
          <Switch
            key={name}
            label={text[name]}
            isOn={settings[name]}
            onChange={(isOn) => preferences.change({ [name]: isOn })}
          />
        ))}
      </div>
      <FileButtons app={app} />
    </Dialog>
  );
}
