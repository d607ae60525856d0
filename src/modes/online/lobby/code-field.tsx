import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { codeIn, percentDecoded } from '../../../protocol/game-codes.ts';
import { Invitation } from '../../../protocol/replies.ts';
import { withoutWrapping } from '../../../storage/links/pasted-text.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { isImeKey } from '../../../ui/controls/ime.ts';
import type { OnlineContext } from '../client-interface.ts';
import { secretIn } from '../secrets.ts';
import { explainRefusal, onlineWords } from '../words/index.ts';

/** Opens the game or the room that has the code. An unknown one is refused here, where it can still be corrected. */
export async function openCode({ app, server }: OnlineContext, typed: string): Promise<void> {
  const { open, messages, profile, navigation } = app;
  const [code, link = ''] = [codeIn(typed), withoutWrapping(percentDecoded(typed).split('#')[1] ?? '')];
  // An iPhone's Home Screen app opens no links, so a player's own link has to be pasted here.
  if (secretIn('player', link) !== undefined) return open({ mode: 'online', link });
  if (!code) return messages.warn(onlineWords.value.badCode(typed.trim().slice(0, 20)));
  if (profile.seats.find(code)) return open({ join: code, link });
  const isStillWanted = navigation.request();
  const room = await server.requestOnce({ type: 'look-room', code }, v.unknown());
  const game = room?.ok ? undefined : await server.requestOnce({ type: 'look', code }, Invitation);
  if (!isStillWanted()) return;
  if (room?.ok) open({ room: code });
  else if (game?.ok === false && game.refusal.code === 'unknown-game')
    messages.warn(explainRefusal(game.refusal));
  else open({ join: code, link });
}

export function CodeField({ context }: { readonly context: OnlineContext }): JSX.Element {
  const [typed, setTyped] = useState('');
  const text = onlineWords.value.lobby;
  return (
    <div class="code-field">
      <label class="name-field">
        <span>{text.code}</span>
        <input
          type="text"
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterKeyHint="go"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={(event) =>
            event.key === 'Enter' && !isImeKey(event) && void openCode(context, event.currentTarget.value)
          }
        />
      </label>
      <Button label={text.open} onPress={() => void openCode(context, typed)} />
    </div>
  );
}
