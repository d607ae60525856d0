import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { download } from '../../app/platform.ts';
import { words } from '../../i18n/words.ts';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';

export function FileButtons(): JSX.Element {
  const { games, shelf, saving } = useApp();
  const picker = useRef<HTMLInputElement>(null);
  const { files } = words.value;
  void shelf.revision.value;
  const [saved, live, unreadable] = [games.at('saved'), games.at('duel'), shelf.unreadable()];
  return (
    <section class="files">
      <h3 class="caption">{files.title}</h3>
      <div class="answers">
        {saved && <Button icon="export" label={files.exportSaved} onPress={() => saving.exportGame(saved)} />}
        {live && <Button icon="export" label={files.exportLive} onPress={() => saving.exportGame(live)} />}
        <Button icon="export" label={files.backUp} onPress={() => saving.exportBackup()} />
        <Button icon="import" label={files.import} onPress={() => picker.current?.click()} />
        {Object.keys(unreadable).length > 0 && (
          <Button
            icon="export"
            label={files.exportUnreadable}
            onPress={() => download('miniflota_unreadable.json', JSON.stringify(unreadable))}
          />
        )}
      </div>
      <p class="detail">{files.orDrop}</p>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Emptied, so that the same file can be picked again once it is mended.
          currentTarget.value = '';
          if (file) void saving.importFile(file);
        }}
      />
    </section>
  );
}
