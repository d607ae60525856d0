import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { PRESET_IDS, type PresetId } from '../../engine/match/presets.ts';
import { RulesPicture } from '../../game/rules/rules-cards.tsx';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import { OptionList } from '../../ui/controls/option-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { RoomProps } from './room-replica.ts';

/** The small boards, which can be cleared within a round's time. */
const FEATURED: readonly PresetId[] = ['sonar', 'arsenal', 'mini'];

/** The rules of the room's next race or tournament. */
export function RulesDialog({ replica }: RoomProps): JSX.Element {
  const { terms, presets } = words.value;
  const chosen = replica.latest.value?.room.rules ?? 'sonar';
  const showsAll = useSignal(!FEATURED.includes(chosen));
  const options = [...new Set([...FEATURED, ...(showsAll.value ? PRESET_IDS : [])])].map((rules) => ({
    ...presets[rules],
    picture: <RulesPicture id={rules} />,
    isChosen: rules === chosen,
    onChoose() {
      replica.context.app.messages.show(null);
      void replica.change({ type: 'set-room', rules });
    },
  }));
  const showAll = (): void => {
    showsAll.value = true;
  };
  return (
    <Dialog title={terms.rules} class="room-rules">
      <OptionList options={options} />
      {!showsAll.value && <Button label={terms.moreRules} onPress={showAll} />}
    </Dialog>
  );
}
