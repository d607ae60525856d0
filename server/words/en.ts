import { game } from '../../src/i18n/en/game.ts';
import { rules } from '../../src/i18n/en/rules.ts';
import type { News } from '../push/news.ts';

/** A title and a body. */
type Notification = (opponent: string) => readonly [string, string];

const notifications: Record<News, Notification> = {
  start: (name) => ['Your turn', `${name} is waiting for your shot.`],
  water: (name) => ['Your turn', `${name} missed.`],
  hit: (name) => ['Your turn', `${name} hit one of your ships.`],
  sunk: (name) => ['Your turn', `${name} sank one of your ships.`],
  nudge: (name) => [`${name} nudges you`, 'It is your move.'],
  joined: (name) => [`${name} has joined`, 'Your duel is on.'],
  challenge: (name) => [`${name} challenges you`, 'Tap to see the rules and join.'],
  paired: (name) => ['Your tournament game is ready', `You play ${name}. Place your fleet.`],
  decided: (name) => ['Your tournament game is over', `The room has the result against ${name}.`],
  rematch: (name) => [`${name} wants a rematch`, 'Tap to answer.'],
  accepted: (name) => [`${name} accepted the rematch`, 'Place your fleet.'],
  declined: (name) => [`${name} cannot play now`, 'Your challenge was declined.'],
  calledOff: (name) => [`${name} called the game off`, 'Nobody wins.'],
  won: (name) => ['Victory', `${name} resigned.`],
  lost: (name) => ['Defeat', `${name} won this one. Rematch?`],
};

export default { rules, friend: 'Your friend', player: game.ending.player, notifications };
