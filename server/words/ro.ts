import { game } from '../../src/i18n/ro/game.ts';
import { rules } from '../../src/i18n/ro/rules.ts';
import type english from './en.ts';

export default {
  rules,
  friend: 'Rivalul tău',
  player: game.ending.player,
  notifications: {
    start: (name) => ['Rândul tău', `${name} așteaptă să tragi.`],
    water: (name) => ['Rândul tău', `${name} a ratat.`],
    hit: (name) => ['Rândul tău', `${name} ți-a lovit o navă.`],
    sunk: (name) => ['Rândul tău', `${name} ți-a scufundat o navă.`],
    nudge: (name) => [`${name} îți dă un ghiont`, 'E rândul tău.'],
    joined: (name) => [`${name} a intrat în joc`, 'Duelul poate începe.'],
    challenge: (name) => [`${name} te provoacă`, 'Atinge ca să vezi regulile și să intri în joc.'],
    paired: (name) => ['Partida ta din turneu poate începe', `Joci cu ${name}. Așază-ți flota.`],
    decided: (name) => ['Partida ta din turneu s-a încheiat', `Rezultatul cu ${name} este în cameră.`],
    rematch: (name) => [`${name} vrea revanșa`, 'Atinge ca să răspunzi.'],
    accepted: (name) => [`${name} a acceptat revanșa`, 'Așază-ți flota.'],
    declined: (name) => [`${name} nu poate juca acum`, 'Provocarea ta a fost refuzată.'],
    calledOff: (name) => [`${name} a anulat partida`, 'Nu câștigă nimeni.'],
    won: (name) => ['Victorie', `${name} a cedat.`],
    lost: (name) => ['Înfrângere', `${name} a câștigat de data asta. Revanșă?`],
  },
} satisfies typeof english;
