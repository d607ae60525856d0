import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import type { Exports, Files } from './import-export.tsx';

export function FileButtons({ files }: { readonly files: Files }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const text = words.value.files;
  const exports = Object.entries(files.exports.value) as [keyof Exports, () => void][];

  return (
    <section class="files">
      <h3 class="caption">{text.title}</h3>
      <div class="answers">
        {exports.map(([name, download]) => (
          <Button key={name} icon="export" label={text[name]} onPress={download} />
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
          // Emptied, so that the same file can be picked again once it is mended.
          currentTarget.value = '';
          if (file) void files.import(file);
        }}
      />
    </section>
  );
}
