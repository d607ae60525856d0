// Share on the results is a download of its own, so that the first shot does not wait for it.
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { describeEnding } from '../../game/replay/ending-text.ts';
import { words } from '../../i18n/words.ts';
import { copy } from '../../platform/clipboard.ts';
import { download } from '../../platform/files.ts';
import { isLocalHost } from '../../platform/is-local-address.ts';
import { writeReplayLink } from '../../storage/links/replay-link.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Icon } from '../../ui/controls/icon.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { App } from '../mode.ts';
import { linkTo, type Message, textOf } from './message.ts';
import { drawResult, PICTURE_SIZE, type SharedGame } from './result-picture.ts';
import { openShareSheet } from './share.tsx';
import './share-dialog.css';

const COPY_ICON = { path: 'M9 9h11v11H9zM5.5 15H4V4h11v1.5' };

interface Props {
  readonly app: App;
  readonly game: SharedGame;
  readonly message: Message;
}

/** Draws the picture, and makes its file ahead of time, because a share sheet opens only right after a tap. */
function usePicture(game: SharedGame): [{ current: HTMLCanvasElement | null }, File | undefined] {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState<File>();
  useEffect(() => {
    const element = canvas.current;
    const keep = (blob: Blob | null): void =>
      setFile(blob ? new File([blob], 'miniflota.jpg', { type: blob.type }) : undefined);
    if (element) void drawResult(element, game).then(() => element.toBlob(keep, 'image/jpeg', 0.92));
  }, [game]);
  return [canvas, file];
}

function ResultShareDialog({ app, game, message }: Props): JSX.Element {
  const { share: text, actions } = words.value;
  const [canvas, picture] = usePicture(game);
  const [replayField, messageField] = [useRef<HTMLInputElement>(null), useRef<HTMLTextAreaElement>(null)];
  const address = useMemo(() => `#${writeReplayLink(game)}`, [game]);
  const { headline } = describeEnding(game.match, game.names);
  const canSend = 'share' in navigator;

  const copyFrom = async (field: HTMLInputElement | HTMLTextAreaElement | null): Promise<void> => {
    field?.select();
    app.messages.inform((await copy(field?.value ?? '')) ? text.copied : text.selected);
  };
  const sendReplay = async (): Promise<void> => {
    const data = { text: textOf({ text: text.watch(headline), address }) };
    const withPicture = picture && { ...data, files: [picture] };
    const sent = withPicture && navigator.canShare?.(withPicture) ? withPicture : data;
    if (!(await openShareSheet(app, sent))) await copyFrom(replayField.current);
  };
  const sendMessage = async (): Promise<void> => {
    if (!(await openShareSheet(app, { text: textOf(message) }))) await copyFrom(messageField.current);
  };
  const verb = canSend ? actions.send : actions.copy;
  const buttonFor = (
    isMain: boolean | undefined,
    subject: string,
    send: () => Promise<void>,
  ): JSX.Element => (
    <Button
      look={isMain ? 'main' : 'plain'}
      icon={canSend ? 'share' : COPY_ICON}
      label={verb}
      name={`${verb}: ${subject}`}
      onPress={() => void send()}
    />
  );
  const messageCaption = message.isMain ? text.result : text.challenge;
  const rows = [
    <div key="replay" class="share-row">
      <label>
        <span class="caption">{text.replayLink}</span>
        <input
          ref={replayField}
          class="shared"
          type="text"
          readOnly
          value={linkTo(address)}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      {buttonFor(!message.isMain, text.replayLink, sendReplay)}
    </div>,
    <div key="message" class="share-row">
      <label>
        <span class="caption">{messageCaption}</span>
        <textarea
          ref={messageField}
          class="shared"
          aria-label={`${text.text}: ${messageCaption}`}
          translate={false}
          readOnly
          rows={message.isMain ? 3 : 2}
          value={textOf(message)}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      {buttonFor(message.isMain, messageCaption, sendMessage)}
    </div>,
  ];
  return (
    <Dialog title={actions.share} class="share-result">
      <button
        type="button"
        class="share-picture"
        title={text.savePicture}
        aria-label={`${text.savePicture}: ${headline}`}
        aria-disabled={!picture}
        onClick={() => picture && download(picture.name, picture)}
      >
        <canvas ref={canvas} {...PICTURE_SIZE} />
        <Icon name="export" />
      </button>
      {message.isMain ? rows.toReversed() : rows}
      {isLocalHost(location.hostname) && <p class="detail">{text.local}</p>}
    </Dialog>
  );
}

export function showShareDialog(app: App, game: SharedGame, message: Message): void {
  app.messages.show(<ResultShareDialog app={app} game={game} message={message} />);
}
