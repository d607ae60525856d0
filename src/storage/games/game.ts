import { dequal } from 'dequal/lite';
import type { Computer } from '../../engine/bots/computer.ts';
import { countActions, isHelp, type Match, type Move, type Side } from '../../engine/match/match.ts';
import type { Cell } from '../../engine/sea/cells.ts';
import type { Draft } from '../../engine/sea/draft.ts';

/** A `remote` player sat at another device, so such a game is held here only once it is over. */
export type Player = { readonly kind: 'person' } | { readonly kind: 'remote' } | Computer;
export const PERSON: Player = { kind: 'person' };

/** What a player has in hand that is not a move yet. Making the move clears it. */
export interface Notes {
  readonly draft?: Draft;
  readonly vertical?: boolean;
  /** On the LED board, the first press of a pair. */
  readonly row?: number;
}

/** A match and all around it, at any stage. It holds both fleets, so it is never handed to the page or the canvas. */
export interface Game {
  readonly id: string;
  readonly mode: string;
  readonly seed: string;
  /** The player chose the seed, so the game must depend on nothing else, such as the Admiral's memory. */
  readonly isSeeded: boolean;
  /** By side. Side 0 is a person, and in a hunt the only player. */
  readonly players: readonly Player[];
  readonly match: Match;
  readonly notes: Notes;
  /** By side, its pencil marks on the other's waters. */
  readonly pencilled?: readonly (readonly Cell[])[];
  /** By side, the cells that it has picked for its next salvo. They outlast the other side's move, unlike notes. */
  readonly picked?: readonly (readonly Cell[])[];
  /** By side, what people have asked to be called. An empty one has the mode's own name. */
  readonly names?: readonly string[];
  /** Two players see both targets at once, with the fleets hidden, and so need no hand-over. */
  readonly isSideBySide?: boolean;
  /** The shots to beat. */
  readonly par?: number;
  /** In a mission, the most turns that earn two stars, and three. */
  readonly starTurns?: readonly [number, number];
  /** The calendar day that the game belongs to, as YYYY-MM-DD. */
  readonly date?: string;
}

/** A game as a device keeps it. Times are in milliseconds, and 0 where they are not known. */
export interface GameDocument {
  readonly game: Game;
  readonly startedAt: number;
  readonly playedAt: number;
  readonly isSaved: boolean;
  readonly finishedOn: string | null;
}

export function newGameDocument(game: Game, time = 0): GameDocument {
  return { game, startedAt: time, playedAt: time, isSaved: false, finishedOn: null };
}

export function isOver({ match }: Game): boolean {
  return match.winner !== null;
}

/** A puzzle is the same game on every device, so its id is fixed and it has one try. */
export function isPuzzle({ par }: Game): boolean {
  return par !== undefined;
}

export function isSameDevice({ players }: Game): boolean {
  return players[1]?.kind === 'person';
}

export function computerOf({ players }: Game): Computer | undefined {
  return players.find((player) => player.kind === 'computer');
}

/** The game after a move. Help leaves the notes in hand, and an ending drops the Admiral's bulky memory. */
export function withMatch(game: Game, match: Match): Game {
  const players = game.players.map((player) =>
    player.kind === 'computer' && match.winner !== null
      ? { kind: player.kind, level: player.level, seed: player.seed }
      : player,
  );
  return { ...game, match, players, notes: isHelp(match.events.at(-1)?.action.type) ? game.notes : {} };
}

/** Whose result a finished game is: the winner's, where either player may own the device. */
export function leadSide(game: Game): Side {
  return isSameDevice(game) ? (game.match.winner ?? 0) : 0;
}

export function hasShots({ match }: Game): boolean {
  return match.turn > 0;
}

/** Whether replacing this game would throw away something that a player did: a ship, a mark, a pick or a shot. */
export function hasProgress(game: Game): boolean {
  const hasDraft = game.notes.draft?.some((berth) => berth !== null) ?? false;
  const hasMarks = [...(game.pencilled ?? []), ...(game.picked ?? [])].some((cells) => cells.length > 0);
  return hasDraft || hasMarks || hasShots(game) || countActions(game.match, 0, 'place') > 0;
}

/** What people have chosen to do. The computer's moves follow from that, alike in every tab. */
export function choicesIn({ match, players }: Game): Move[] {
  return match.events
    .filter(({ side }) => players[side]?.kind === 'person')
    .map(({ side, action }) => ({ side, action }));
}

function startsWith(choices: readonly Move[], first: readonly Move[]): boolean {
  return dequal(choices.slice(0, first.length), first);
}

/** Whether one state of a game may be written over another: it ends the game, or has all that the other has. */
export function supersedes(next: Game, stored: Game): boolean {
  if (isOver(stored) || isOver(next)) return !isOver(stored);
  return next.match.turn >= stored.match.turn && startsWith(choicesIn(next), choicesIn(stored));
}

/** Whether somebody has done anything to the stored state of a game that our state of it lacks. */
export function overtakes(stored: Game, ours: Game): boolean {
  const [theirs, mine] = [choicesIn(stored), choicesIn(ours)];
  if (!startsWith(mine, theirs)) return true;
  if (theirs.length < mine.length || isOver(stored)) return false;
  const inHand = ({ notes, pencilled, picked, names, isSideBySide, players, match }: Game): unknown[] => [
    notes,
    pencilled,
    picked,
    names,
    isSideBySide,
    players,
    match.rules,
  ];
  return !dequal(inHand(stored), inHand(ours));
}
