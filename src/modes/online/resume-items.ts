import { nameOfTerm } from '../../shell/games/describe-game.ts';
import type { App, ResumeItem } from '../../shell/mode.ts';
import type { SeatDocument, SeatStage } from '../../storage/formats/seat-format.ts';
import { onlineMenuWords } from './menu-words/index.ts';
import { faceOf } from './sailors.ts';

export const NEEDS_PLAYER: readonly SeatStage[] = ['placing', 'ours', 'offered'];

/** A game is named by its opponent and its rules, or by its code if another game has the same name. */
function nameOfSeat(seat: SeatDocument, listed: readonly SeatDocument[]): string {
  const { code, rival, preset } = seat;
  const hasTwin = listed.some((other) => other !== seat && other.rival === rival && other.preset === preset);
  const { name, nudged } = onlineMenuWords.value;
  return `${rival || name}${seat.isNudged ? ` ${nudged}` : ''} · ${hasTwin ? code : nameOfTerm(preset ?? '')}`;
}

export function seatItems({ profile, open }: App): ResumeItem[] {
  const listed = profile.seats.all.value.filter(({ stage }) => stage !== 'done');
  return listed.flatMap((seat): ResumeItem | [] => {
    const { code, stage } = seat;
    if (stage === 'joining' || stage === 'done') return [];
    return {
      place: 'resume',
      id: code,
      icon: seat.avatar ? faceOf(seat.avatar) : 'friends',
      label: onlineMenuWords.value.stages[stage],
      description: nameOfSeat(seat, listed),
      ...(NEEDS_PLAYER.includes(stage) ? { rank: 1, class: 'is-fresh' } : { rank: 2 }),
      onPress: () => open({ join: code }),
    };
  });
}

export function challengeItems({ profile, open }: App): ResumeItem[] {
  const { challenges, friend } = onlineMenuWords.value;
  return (profile.player.value?.challenges ?? []).map(({ code, from, preset }) => ({
    place: 'resume',
    id: code,
    icon: faceOf(from.avatar),
    label: challenges(from.name || friend),
    description: nameOfTerm(preset ?? ''),
    rank: 1,
    class: 'is-fresh',
    onPress: () => open({ join: code }),
  }));
}
