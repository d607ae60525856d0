import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import type { App } from '../mode.ts';
import { availableExports } from './export-file.ts';
import { importFile } from './import-file.tsx';

export function FileButtons({ app }: { readonly app: App }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const text = words.value.files;
  return (
    <section class="files">
      <h3 class="caption">{text.title}</h3>
      <div class="answers">
        {availableExports(app).map(([label, download]) => (
          <Button key={label} icon="export" label={label} onPress={download} />
        ))}
        <Button icon="import" label={text.import} onPress={() => picker.current?.click()} />
      </div>
      <p class="detail">{text.orDrop}</p>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Clear the input, so that the same file can be picked again after it has been corrected.
          currentTarget.value = '';
          if (file) void importFile(app, file);
        }}
      />
    </section>
  );
}
