import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { RulesPicture } from '../../../game/rules/rules-cards.tsx';
import { words } from '../../../i18n/words.ts';
import { TOURNAMENT_FORMATS, type TournamentFormat } from '../../../protocol/room-requests.ts';
import { OptionList } from '../../../ui/controls/option-list.tsx';
import { roomWords } from '../lazy-words/index.ts';
import { Crew, describeWait } from '../race/race-lobby.tsx';
import { RoomFrame, type TabProps } from '../room-frame.tsx';
import { rulesButton, takeOverButton } from '../room-tools.tsx';
import './tournament-setup.css';

export function TournamentSetup({ replica, tab }: TabProps): JSX.Element {
  const text = roomWords.value.tournament;
  const { room, attendance } = replica.view;
  const format = useSignal<TournamentFormat>('knockout');
  const chosenPace = useSignal<boolean | undefined>(undefined);
  // Until the host chooses, it is live if there is anybody here to play.
  const isLive = chosenPace.value ?? attendance.here > 1;
  const frame = { replica, tab, name: 'of-setup' };
  if (!replica.isHost)
    return (
      <RoomFrame {...frame} status={describeWait(replica)} action={takeOverButton(replica)}>
        <p class="room-card">{text.none}</p>
        <div class="room-ships" data-frame="title" />
      </RoomFrame>
    );

  const formats = TOURNAMENT_FORMATS.map((each) => ({
    ...text.formats[each],
    isChosen: each === format.value,
    onChoose() {
      format.value = each;
    },
  }));
  const paces = [true, false].map((each) => ({
    name: each ? text.live.name : text.overDays.name,
    about: each ? text.live.about(attendance.here) : text.overDays.about(attendance.members),
    isChosen: each === isLive,
    onChoose() {
      chosenPace.value = each;
    },
  }));
  const rules = {
    ...words.value.presets[room.rules],
    picture: <RulesPicture id={room.rules} />,
    onChoose: rulesButton(replica).onPress,
  };
  const start = (): void =>
    void replica.change({
      type: 'start-tournament',
      tournament: room.tournaments + 1,
      format: format.value,
      isLive,
    });
  return (
    <RoomFrame {...frame} action={{ label: text.start, onPress: start }}>
      <h2>{text.another}</h2>
      <div class="pairs">
        <OptionList title={text.format} options={formats} />
        <OptionList title={text.pace} options={paces} />
      </div>
      {isLive && <Crew replica={replica} />}
      <div class="room-rules">
        <OptionList title={words.value.terms.rules} options={[rules]} />
      </div>
    </RoomFrame>
  );
}
