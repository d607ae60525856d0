import type { JSX } from 'preact';
import { Screen } from '../../../game/canvas/screen-frame.tsx';
import { words } from '../../../i18n/words.ts';
import { useMessages } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { MuteButton } from '../../../ui/controls/mute-button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { BriefingDialog } from './briefing-dialog.tsx';
import type { ChartRoom } from './campaign-map.ts';
import { SeaChart } from './chapter-map.tsx';
import { Ending } from './ending.tsx';
import { PaintsDialog } from './paints-dialog.tsx';

const BRUSH = 'M19.5 4.5L11 13M11 13c-4-1.5-4 4.5-7 5.5 4 2 9.5 1 9-3.5z';

function Chapters({ room }: { readonly room: ChartRoom }): JSX.Element {
  const { chart } = room.text.value;
  const [chapter, { total }] = [room.chapter.value, room.progress.value];
  const turn = (icon: 'back' | 'play', label: string, to: number): JSX.Element => {
    const isIdle = to < 0 || to >= room.chapterCount;
    const onPress = (): void => {
      if (!isIdle) room.chapter.value = to;
    };
    return <Button look="bare" icon={icon} label={label} isIdle={isIdle} onPress={onPress} />;
  };
  return (
    <div class="chapters">
      {turn('back', chart.earlier, chapter - 1)}
      <p aria-live="polite">
        <span class="caption">{chart.chapter(chapter + 1)}</span>
        <span role="img" aria-label={chart.total(total, room.mostStars)}>
          <b>★</b> {total} / {room.mostStars}
        </span>
      </p>
      {turn('play', chart.later, chapter + 1)}
    </div>
  );
}

function Voyage({ room }: { readonly room: ChartRoom }): JSX.Element {
  const messages = useMessages();
  const { chart, paints } = room.text.value;
  const { next } = room.progress.value;
  return (
    <>
      <SeaChart room={room} />
      <Chapters room={room} />
      <div class="actions">
        <Button
          look="tool"
          icon={{ path: BRUSH }}
          label={paints.title}
          onPress={() => messages.show({ name: 'paints' })}
        />
        <Button
          look="main"
          label={next ? chart.play(next) : room.labels.ending}
          onPress={() => (next ? room.brief(next) : room.sailHome())}
        />
      </div>
    </>
  );
}

export function CampaignScreen({
  room,
  onMenu,
}: {
  readonly room: ChartRoom;
  readonly onMenu: () => void;
}): JSX.Element {
  const dialog = useMessages().dialog.value;
  const [{ chapters, ending }, showsEnding, briefed] = [
    room.text.value,
    room.showsEnding.value,
    room.briefed.value,
  ];
  return (
    <>
      <Screen name={showsEnding ? 'voyage is-over' : 'voyage'} show={{ scene: 'title', subject: null }}>
        <div class="bar">
          <Button look="bare" icon="menu" label={words.value.actions.menu} onPress={onMenu} />
          <h1 tabIndex={-1} data-first-focus>
            {showsEnding ? ending.title : chapters[room.chapter.value]}
          </h1>
          <MuteButton />
          <Notice />
        </div>
        {showsEnding ? <Ending room={room} /> : <Voyage room={room} />}
      </Screen>
      {briefed && <BriefingDialog room={room} stop={briefed} />}
      {dialog?.name === 'paints' && <PaintsDialog room={room} />}
    </>
  );
}
