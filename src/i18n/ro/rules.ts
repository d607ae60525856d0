import type { rules as english, weaponRefusals as englishRefusals } from '../en/rules.ts';
import { cells, ships } from './counts.ts';

const NAMES = { radar: 'radar', torpedo: 'torpilă', barrage: 'baraj' };
const PLURALS = { radar: 'radare', torpedo: 'torpile', barrage: 'baraje' };
const shipCells = (found: number): string => `${cells(found)} de navă`;

export const weaponRefusals: typeof englishRefusals = {
  'already-swept': ({ position }, at) => `${at(position)} e deja marcată: radarul nu a găsit nimic acolo.`,
  'on-land': ({ position }, at) => `${at(position)} este uscat.`,
  'none-left': ({ weapon }) => `Nu mai ai ${PLURALS[weapon]}.`,
  'not-stocked': ({ weapon }) => `Regulile acestea nu au ${PLURALS[weapon]}.`,
  'nothing-in-reach': () => 'Acolo arma nu ar atinge nicio căsuță necunoscută.',
  'aim-first': () => 'Ochește întâi cu o armă sau alege o căsuță ca să tragi.',
  'torpedo-where': () => 'Spune ce rând sau coloană, de exemplu torpedo rând 3 sau torpedo coloana 5.',
  'no-such-line': ({ size }) =>
    `E în afara tablei. Rândurile și coloanele merg de la 1 la ${size}, de exemplu torpedo rând 3.`,
  'salvo-full': ({ shells }) =>
    `Salva e completă, cu ${cells(shells)}. Apasă Foc sau renunță la una alegând-o din nou.`,
  'salvo-short': ({ missing }) => `Salva mai are nevoie de ${cells(missing)}.`,
  'salvo-changed': () => 'Ultima tură ți-a schimbat salva. Verific-o, apoi apasă Foc.',
  'ship-aground': () => 'Nava ar eșua pe uscat.',
};

export const rules: typeof english = {
  weapons: {
    names: NAMES,
    salvo: 'salvă',
    fire: 'Foc',
    lines: { row: 'rândul', col: 'coloana' },
    left: (name, left) => `${name}, în stoc: ${left}`,
    counted: shipCells,
    nothing: 'GOL',
    aiming: {
      radar: 'Radarul numără într-un 3×3. Alege centrul',
      barrage: 'Barajul acoperă cinci căsuțe. Alege centrul',
      row: 'Alege un rând. Apasă iar Torpilă: coloană',
      col: 'Alege o coloană pentru torpilă',
    },
    aimed: 'Atinge din nou sau apasă Foc',
    picking: (picked, shells) =>
      picked === 0
        ? `Alege ${cells(shells)}, apoi Foc`
        : picked < shells
          ? `Ai ales ${picked} din ${shells}`
          : 'Salva e gata. Apasă Foc',
    volley: {
      opponent: (hits, sunk) => `Ai lovit de ${hits} ori${sunk ? ` și ai scufundat ${ships(sunk)}` : ''}`,
      own: (hits, sunk) => `Ai primit ${hits} lovituri${sunk ? ` și ai pierdut ${ships(sunk)}` : ''}`,
    },
    salvoLeft: (shells) => `Salva ta scade la ${shells}`,
    firstSalvo: (shells) => `Tu începi: ca să fie corect, doar ${cells(shells)}`,
    echo: (found) => (found > 0 ? `Radar: ${shipCells(found)} în chenar` : 'Radar: nimic acolo'),
    scanned: (found) => `Radarul inamic a numărat ${shipCells(found)}`,
    at: (name, cell) => `${name} în ${cell}`,
    along: (line) => `torpilă pe ${line}`,
    why: {
      radar: () => 'spune cel mai mult',
      torpedo: (chance) => `${chance} șanse`,
      barrage: (hits) => `în medie ${hits} lovituri`,
    },
    trySalvo: 'Încearcă salva asta: căsuțe probabile, răsfirate',
    review: {
      turn: (number, what) => `Tura ${number}, ${what}.`,
      moment: (number, moments, turn) => `Momentul ${number} din ${moments} · tura ${turn}`,
      good: 'Printre cele mai bune mutări.',
      fair: 'Nu e rău.',
      weak: (attack) => `Cu ${attack} se câștiga mai puțin decât în alt loc sau mai târziu.`,
      weakSalvo: (hits, best) => `Salva promitea ${hits} lovituri, iar cea mai bună ${best}.`,
      wasted: (attack) => `Cu ${attack} nu se putea nici lovi, nici afla ceva.`,
      best: (attack, why) => `Cel mai bine era ${attack}: ${why}.`,
      bestSalvo: 'Cea mai bună salvă era cea aprinsă.',
    },
  },
  house: {
    about: 'Tabla, flota, armele și insulele tale.',
    summary: (size, fleet) => `${size}×${size}, ${ships(fleet)}`,
    size: 'Tabla',
    shipsMayTouch: 'Se pot atinge',
    hasSonar: 'Sonar',
    turn: 'O tură e',
    turns: { single: 'O tragere', again: 'Până ratezi', salvo: 'O salvă' },
    land: 'Insule',
    redraw: 'Alte insule',
    noLand: 'Fără insule',
    paint: 'Atinge sau trage ca să pictezi uscat.',
    pages: { sea: 'Mare', fleet: 'Flotă', play: 'Arme' },
    map: 'Tabla cu insulele ei',
    fewer: (name) => `Mai puțin: ${name}`,
    more: (name) => `Mai mult: ${name}`,
    use: 'Folosește regulile',
    keep: 'Păstrează regulile',
    kept: 'Acestea sunt acum regulile casei.',
    noRoom: (fleet, size, mayTouch, hasLand) =>
      `Nu e loc pentru ${ships(fleet)} de aceste lungimi pe o tablă de ${size}×${size}${hasLand ? ' cu aceste insule' : ''}${mayTouch ? '' : ' fără să se atingă'}.`,
    unchanged: (cause) => `Neschimbat. ${cause}`,
    shipCount: (max) => `O flotă are între 1 și ${max} nave.`,
  },
  terms: {
    rules: 'Reguli',
    moreRules: 'Alte reguli',
    level: 'Nivel',
    house: 'Regulile casei',
    limit: 'Limită',
    minutes: (minutes) => `${minutes} min`,
  },
  invitation: {
    title: (host, rules) => `${host || 'Un prieten'} te invită la un duel${rules ? ` ${rules}` : ''}`,
    room: (name) => `Intră în ${name} pentru o cursă navală`,
    about: 'Bătălie navală în browser, fără cont.',
  },
  presets: {
    mini: { name: 'Mini', about: '7×7, trei nave. O vânătoare scurtă, pe fler.' },
    sonar: { name: 'Sonar', about: '7×7. Fiecare ratare spune cât de aproape e o navă.' },
    standard: { name: 'Standard', about: '10×10, cinci nave, care se pot atinge.' },
    sea: { name: 'În larg', about: '10×10, zece nave. Cine lovește trage din nou.' },
    arsenal: { name: 'Arsenal', about: '7×7, cu radar, torpile și un baraj.' },
    salvo: { name: 'Salvă', about: '10×10. Câte o tragere pentru fiecare navă a ta.' },
  },
  levels: {
    cadet: {
      name: 'Cadet',
      about: 'Plin de avânt, trage din instinct.',
      says: { beaten: 'Ce ochi ai! Mă înveți și pe mine?', triumphant: 'Am reușit! Două din trei?' },
    },
    captain: {
      name: 'Căpitan',
      about: 'Atent, și termină ce a lovit.',
      says: {
        beaten: 'Victorie cinstită. Amiralul va auzi de tine.',
        triumphant: 'Acum am câștigat eu. Repară și revino.',
      },
    },
    admiral: {
      name: 'Amiral',
      about: 'Calculează șansele și învață pe acest dispozitiv unde te ascunzi.',
      says: { beaten: 'Cobor pavilionul. Marea e a ta.', triumphant: 'Azi marea e a mea. Te aștept înapoi.' },
    },
  },
};
