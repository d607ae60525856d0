import { shortFirstSalvo } from '../../engine/board/rules.ts';
import { resultOf, sunkShips } from '../../engine/board/shot-chart.ts';
import { hasFirstTurn, type MatchView, mayFire } from '../../engine/match/view.ts';
import { nameOfShip } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import { offCrossings } from '../aids/aids.ts';
import { explainHint } from '../aids/hint-text.ts';
import { describeResult } from '../results/result-text.ts';
import type { GameViewModel } from '../screen-slots.ts';
import type { StatusText } from '../status-line.tsx';
import type { Battle } from './battle.ts';
import { describeMultiHit, withSalvoLeft } from './multi-hit-text.ts';

const TEACHING_TURNS = 2;

/** The viewer's latest turn and the opponent's reply. */
function latestExchange({ log, own }: MatchView): MatchView['log'] {
  return log.slice(own ? -2 : -1);
}

/** A named captain comments on losing its first ship. */
function describeSinking(view: MatchView, game: GameViewModel): string | undefined {
  const turn = latestExchange(view).findLast(({ report }) => resultOf(report) === 'sunk');
  const answer = turn?.report.answers.findLast(({ result }) => result === 'sunk');
  if (!turn || answer?.result !== 'sunk') return undefined;
  const characterLine =
    turn.board === 'opponent' &&
    sunkShips(view.opponent.chart).length === 1 &&
    game.slots.opponent?.()?.says?.wounded;
  return (
    characterLine ||
    (describeMultiHit(turn) ?? words.value.status.sank[turn.board](nameOfShip(answer.ship.length)))
  );
}

function describeDamage(view: MatchView): string | undefined {
  const { status } = words.value;
  const latest = view.log.at(-1);
  if (latest?.board !== 'own' || resultOf(latest.report) === 'water') return undefined;
  const sinking = latest.report.answers.findLast((answer) => answer.result === 'sunk');
  const single = sinking ? status.sank.own(nameOfShip(sinking.ship.length)) : status.struck;
  return withSalvoLeft(describeMultiHit(latest) ?? single, view, latest);
}

function describeRadar(view: MatchView): string | undefined {
  const count = latestExchange(view).find(({ board }) => board === 'opponent')?.report.count;
  return count === undefined ? undefined : words.value.weapons.echo(count);
}

/** Tells the player the next step with the aimed shell, the selected weapon or the salvo. */
export function aimingPrompt({
  weaponSelection,
  aimState,
  view,
  fireController,
}: Battle): string | undefined {
  const { weapon, axis, picks, shells } = weaponSelection;
  const { status, weapons } = words.value;
  const isAimed = aimState.armed.value !== null;
  const isReady = isAimed || (!weapon.value && picks.value.length > 0 && picks.value.length === shells.value);
  // While the viewer's last shot is in the air, the view still shows that turn.
  if (isReady && !(mayFire(view.value) && fireController.acceptsActions)) return status.aimedEarly;
  if (weapon.value)
    return isAimed ? weapons.aimed : weapons.aiming[weapon.value === 'torpedo' ? axis.value : weapon.value];
  if (picks.value.length > 0) return weapons.picking(picks.value.length, shells.value);
  return isAimed ? status.tapAgain : undefined;
}

/** Teaches what is special about the rules, unless the opponent has an `opening` line. */
export function firstTurnPrompt({ view, rules, weaponSelection }: Battle, opening?: string): string {
  const { status, weapons } = words.value;
  if (hasFirstTurn(view.value) && shortFirstSalvo(rules))
    return weapons.firstSalvo(weaponSelection.shells.value);
  if (opening) return opening;
  if (rules.hasSalvo) return weapons.picking(0, weaponSelection.shells.value);
  return status.firstShot[rules.hasSonar ? 'sonar' : rules.weapons ? 'weapons' : 'plain'];
}

/** The hint's text stays until the player aims at something else. */
function describeHint({ hintState, weaponSelection, aimState, rules }: Battle): string | undefined {
  const hint = hintState.hint.value;
  const isFollowed = hint && weaponSelection.isPrepared(hint.attack) && aimState.selectedPing.value === null;
  return isFollowed ? explainHint(rules, hint) : undefined;
}

function describePing({ ring, aids }: Battle): string | undefined {
  const { pings } = words.value;
  if (!ring.value) return undefined;
  const { steps, faint, clue } = aids.value;
  const hasOlderRings = faint.some((cell) => !clue.zone.includes(cell));
  if (offCrossings(aids.value).length > 0) return pings.crossed(ring.value.distance);
  const kind = ring.value.explainedBy ?? (steps.length > 0 ? 'first' : hasOlderRings ? 'several' : 'open');
  return pings[kind](ring.value.distance);
}

/** The first pings teach the rule, so their text stays even when the player's own fleet is hit. */
function isReadingRing({ aimState, ring, view }: Battle): boolean {
  const isLearning = ring.value !== undefined && view.value.opponent.chart.reports.length <= TEACHING_TURNS;
  return isLearning || aimState.selectedPing.value !== null;
}

function statusDetail(battle: Battle, game: GameViewModel): string | undefined {
  const { status, weapons } = words.value;
  const view = battle.view.value;
  const { opponent, own, isViewersTurn, rules, log } = view;
  const message =
    describeHint(battle) ??
    aimingPrompt(battle) ??
    battle.coaching.value?.line ??
    (isReadingRing(battle) ? undefined : describeDamage(view)) ??
    describePing(battle) ??
    describeSinking(view, game) ??
    describeRadar(view);
  if (message || !isViewersTurn) return message;
  if (rules.hitShootsAgain && own && log.at(-1)?.board === 'opponent') return status.again;
  const latest = opponent.chart.reports.at(-1);
  if (!latest) return firstTurnPrompt(battle, game.slots.opponent?.()?.says?.opening);
  if (rules.hasSalvo) return weapons.picking(0, battle.weaponSelection.shells.value);
  return resultOf(latest) === 'hit'
    ? (describeMultiHit({ board: 'opponent', report: latest }) ?? status.stillAfloat)
    : undefined;
}

export function battleStatus(battle: Battle, game: GameViewModel): StatusText {
  const { status } = words.value;
  const { result } = battle;
  if (result) return { headline: status[result], detail: describeResult({ battle, game }), tone: result };
  const { isViewersTurn, log } = battle.view.value;
  const { opponentName } = game.session.facts;
  const detail = statusDetail(battle, game);
  return {
    headline: isViewersTurn
      ? [status.yourTurn, game.slots.playerName?.(game.session.side)].filter(Boolean).join(', ')
      : opponentName
        ? status.turnOf(opponentName)
        : status.opponentsTurn,
    detail,
    isAlarming: detail !== undefined && detail === describeDamage(battle.view.value),
    tone: battle.phase.value === 'toss' ? 'pending' : isViewersTurn ? 'ours' : 'theirs',
    isQuiet:
      log.length > 0 &&
      !battle.coaching.value &&
      !aimingPrompt(battle) &&
      !battle.isSideBySide &&
      !battle.hintState.hint.value &&
      !battle.ring.value?.explainedBy &&
      battle.aimState.selectedPing.value === null,
  };
}
