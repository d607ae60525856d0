import { signal } from '@preact/signals-core';
import type { Fleet } from '../engine/board/ships.ts';
import type { Action, Side } from '../engine/match/match.ts';
import type { MatchView } from '../engine/match/view.ts';
import { randomFor } from '../engine/random.ts';
import { Seat } from '../referee/seat.ts';
import { Battle, type Coach } from './battle/battle.ts';
import { type ActivityKind, type Intent, isAllowedDuring } from './commands/command-table.ts';
import { parseCommand } from './commands/parse-command.ts';
import type { GameFacts, GameServices, GameSource, PlayContext } from './game-source.ts';
import { Placement } from './placement/placement.ts';

/** What the player is doing: placing, fighting, reviewing, or something that a mode provides. */
export interface Activity {
  /** Decides which commands can be typed. An activity of the kind `other` takes none. */
  readonly kind: ActivityKind;
  handle?(intent: Intent): void;
  close?(): void;
}

/** Where a mode changes how its games are played. */
export interface SessionHooks {
  /** Handlers for commands, which are called in place of the activity's. */
  readonly commands?: Partial<Record<Intent['type'], (session: GameSession) => void>>;
  /** Called in place of sending the fleet to the referee, when the player has finished placing it. */
  onFleetReady?(fleet: Fleet, placement: Placement, session: GameSession): void;
  readonly coach?: Coach | undefined;
}

type ActivityFactory = (seat: Seat, context: PlayContext) => Activity;

/** Waiting and fighting each get their own `Battle`, so that the toss is shown when the last fleet is placed. */
function stageOf({ own, fleetsToPlace }: MatchView): 'placing' | 'waiting' | 'fighting' {
  if (own?.ships.length === 0) return 'placing';
  return fleetsToPlace > 0 ? 'waiting' : 'fighting';
}

/** One open game, local or online. It runs the current activity, and routes all of the player's input. */
export class GameSession {
  /** The side that is played from this screen. */
  side: Side = 0;
  readonly #source: GameSource;
  private readonly current = signal<Activity>({ kind: 'other' });
  private seat: Seat | undefined;

  constructor(
    source: GameSource,
    readonly services: GameServices,
    private readonly hooks: SessionHooks = {},
  ) {
    this.#source = source;
  }

  get facts(): GameFacts {
    return this.#source.facts;
  }

  get activity(): Activity {
    return this.current.value;
  }

  /** Connects as a side, and from then on shows its placement or its battle, or else what `create` makes. */
  play(side: Side = 0, create: ActivityFactory = (...args) => this.placementOrBattle(...args)): void {
    const source = this.#source;
    this.seat?.leave();
    const seat = new Seat(source.connect(side));
    this.side = side;
    this.seat = seat;
    const drafts = source.drafts(side);
    const pendingAction = source.pendingAction?.bind(source);
    let stage: string | undefined;
    const followStage = (): void => {
      if (stage === stageOf(seat.view)) return;
      stage = stageOf(seat.view);
      this.show(create(seat, { ...this.services, ...source.facts, drafts, pendingAction }));
    };
    seat.listen(followStage);
    followStage();
  }

  show(activity: Activity): void {
    this.current.peek().close?.();
    this.current.value = activity;
  }

  /** Sends an action that needs no aiming, such as a fleet or a resignation. */
  act(action: Action): void {
    this.seat?.act(action);
  }

  /** Every tap, key, button and typed command arrives here. */
  dispatch(intent: Intent): void {
    const { cues, messages } = this.services;
    const [activity, handler] = [this.current.peek(), this.hooks.commands?.[intent.type]];
    // A tap may only aim, so it leaves the notice up. The shot that follows dismisses it.
    if (intent.type !== 'tap' && intent.type !== 'press') messages.dismissNotice();
    const isTooEarly = intent.type === 'rematch' && !this.seat?.view.outcome;
    if (isTooEarly || !isAllowedDuring(activity.kind, intent)) cues.refuse({ code: 'not-now' });
    else if (handler) handler(this);
    else activity.handle?.(intent);
  }

  /** Runs a typed command, and returns whether it was understood. */
  type(text: string): boolean {
    const intent = parseCommand(text, this.facts.rules.size, this.services.settings.value.rowLetters);
    if (intent.ok) this.dispatch(intent.value);
    else this.services.cues.refuse(intent.refusal);
    return intent.ok;
  }

  close(): void {
    this.current.peek().close?.();
    this.seat?.leave();
  }

  private placementOrBattle(seat: Seat, context: PlayContext): Activity {
    const { coach, onFleetReady = (fleet) => this.act({ type: 'place', fleet }) } = this.hooks;
    if (stageOf(seat.view) !== 'placing') return new Battle(seat, context, coach);
    const placement: Placement = new Placement({
      ...context,
      randomFor: (purpose) =>
        randomFor(this.#source.seed ?? context.randomId(), `${purpose} of side ${this.side}`),
      onDone: (fleet) => onFleetReady(fleet, placement, this),
    });
    return placement;
  }
}
