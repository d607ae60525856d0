import type { JSX } from 'preact';
import { Button } from '../../../ui/controls/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { faceOf } from '../../online/sailors.ts';
import { roomWords } from '../lazy-words/index.ts';
import { nameOf } from '../people.tsx';
import { entrantsOf, type TournamentProps } from './matches.ts';

/** Each game that is going on, with a button for either of its players. */
export function DecideDialog({ replica, tournament, bracket }: TournamentProps): JSX.Element {
  const { messages } = replica.context.app;
  const text = roomWords.value.tournament;
  const ask = (match: number, winner: number, name: string): void =>
    messages.show({
      text: () => roomWords.value.questions.decide(name),
      onYes: () =>
        void replica.change({ type: 'decide-match', tournament: tournament.number, match, winner }),
    });
  return (
    <Dialog title={text.decide} class="decide">
      <p>{text.whoWins}</p>
      {bracket.matches.map(
        (match, index) =>
          match.stage === 'playing' && (
            <div key={index} class="answers">
              {entrantsOf(bracket, match).map(
                (entrant) =>
                  entrant && (
                    <Button
                      key={entrant.id}
                      icon={faceOf(entrant.avatar)}
                      label={nameOf(entrant)}
                      onPress={() => ask(index, entrant.id, nameOf(entrant))}
                    />
                  ),
              )}
            </div>
          ),
      )}
    </Dialog>
  );
}
