import { letterOfRow } from '../../engine/sea/cells.ts';
import type { messages as english } from '../en/messages.ts';
import { arsenalRefusals } from './arsenal.ts';
import { count, ships, shots, turns } from './counts.ts';

const EXAMPLE = 'Scrie rândul, apoi coloana, de exemplu 3 5.';

export const messages: typeof english = {
  refusals: {
    'off-board': ({ position, size }, at) =>
      `${at(position)} este în afara tablei. Rândurile și coloanele merg de la 1 la ${size}, de exemplu 3 5.`,
    'off-lettered-board': ({ typed, size }) =>
      `„${typed}” este în afara tablei. Rândurile merg de la A la ${letterOfRow(size)}, iar coloanele de la 1 la ${size}, de exemplu B5.`,
    'letters-are-off': ({ typed, position: { row, col } }) =>
      `Rândurile au numere, deci „${typed}” este ${row} ${col}. Scrie așa, sau folosește litere.`,
    ...arsenalRefusals,
    'mark-where': () => 'Spune ce căsuță marchezi, de exemplu mark 3 5.',
    'nothing-to-mark': () => 'Căsuța e deja cunoscută, deci nu se marchează.',
    'already-shot': ({ position }, at) => `Ai tras deja în ${at(position)}.`,
    'beside-wreck': ({ position }, at) =>
      `${at(position)} e deja marcată: lângă o navă scufundată nu poate fi alta.`,
    'ship-off-board': () => 'Nava ar ieși de pe tablă.',
    'ship-overlap': () => 'Acolo este deja altă navă.',
    'ship-touching': () => 'Navele nu au voie să se atingă, nici măcar la colțuri.',
    'all-placed': () => 'Toate navele sunt așezate. Alege una ca s-o muți sau începe lupta.',
    'game-over': () => 'Jocul s-a încheiat.',
    'not-your-turn': () => 'Încă nu e rândul tău.',
    'still-sending': () => 'Ultima ta mutare încă se trimite.',
    'still-placing': () => 'Bătălia începe când ambele flote sunt așezate.',
    'no-hints': () => 'Partidele online nu au indicii.',
    'only-reset': () => 'Jocul s-a încheiat. Apasă Reset pentru alte submarine.',
    'save-too-early': () => 'Poți salva după ce începe lupta. Până atunci, navele tale se păstrează.',
    'save-too-late': () => 'Jocul s-a încheiat, deci nu mai e nimic de salvat.',
    'nothing-to-export': () => 'Nu ai așezat nicio navă, deci nu e nimic de exportat.',
    empty: () => `Nu ai scris nimic. ${EXAMPLE}`,
    'too-long': () => `Este prea lung pentru o comandă. ${EXAMPLE}`,
    'not-now': () => 'Comanda aceasta nu face nimic aici. Scrie help pentru cele care merg.',
    'half-a-cell': ({ typed }) => `„${typed}” este un singur număr. ${EXAMPLE}`,
    'not-understood': ({ typed }) => `„${typed}” nu este o căsuță sau o comandă. ${EXAMPLE}`,
  },
  questions: {
    startOver: {
      title: 'O iei de la capăt?',
      body: 'Continuă te duce înapoi la jocul neterminat. Joc nou îl înlocuiește.',
      yes: 'Joc nou',
      no: 'Continuă',
    },
    replaceSaved: {
      title: 'Înlocuiești jocul salvat?',
      body: 'Încape un singur joc salvat. Acesta s-ar pierde:',
      yes: 'Înlocuiește',
      no: 'Renunță',
    },
    replaceUnfinished: {
      title: 'Înlocuiești jocul neterminat?',
      body: 'Jocul importat ia locul acestuia:',
      yes: 'Înlocuiește',
      no: 'Renunță',
    },
    cannotSave: {
      title: 'Jocul nu poate fi salvat',
      body: 'Stocarea browserului este blocată sau plină. Poți juca mai departe sau poți păstra jocul într-un fișier.',
      yes: 'Exportă',
      no: 'Joacă mai departe',
    },
    changeRules: {
      title: 'Schimbi regulile?',
      body: 'Navele tale nu se potrivesc cu noile reguli, așa că le vei așeza din nou.',
      yes: 'Schimbă regulile',
      no: 'Renunță',
    },
    reveal: {
      title: 'Dezvălui submarinele?',
      body: 'Memoria le va arăta ca 1, iar jocul va fi socotit cu indicii.',
      yes: 'Dezvăluie',
      no: 'Renunță',
    },
    resign: {
      title: 'Renunți la partidă?',
      body: 'Rivalul câștigă, iar pentru tine e o înfrângere.',
      yes: 'Cedează',
      no: 'Joacă mai departe',
    },
    callOff: {
      title: 'Anulezi partida?',
      body: 'Se încheie pentru amândoi și nu câștigă nimeni.',
      yes: 'Anulează partida',
      no: 'Joacă mai departe',
    },
    reloadUnsaved: {
      title: 'Reîncarci jocul?',
      body: 'Stocarea e blocată sau plină, așa că jocurile neterminate s-ar pierde. Exportă păstrează un joc într-un fișier.',
      yes: 'Reîncarcă',
      no: 'Renunță',
    },
  },
  restore: {
    title: 'Restaurezi copia?',
    device: 'Aici',
    backup: 'Copie',
    finished: 'Terminate',
    unfinished: 'Neterminate',
    last: 'Ultimul',
    games: 'Jocuri',
    merge: { name: 'Îmbină', about: 'păstrează tot din amândouă, iar fiecare joc o singură dată.' },
    replace: {
      name: 'Înlocuiește',
      about: 'șterge jocurile și recordurile de pe acest dispozitiv și le pune pe cele din copie.',
    },
    damaged: count({
      one: '# element din copie nu poate fi citit. Va fi pus deoparte.',
      few: '# elemente din copie nu pot fi citite. Vor fi puse deoparte.',
      other: '# de elemente din copie nu pot fi citite. Vor fi puse deoparte.',
    }),
    done: { merge: 'Copia a fost îmbinată.', replace: 'Copia a fost restaurată.' },
    failures: {
      full: 'nu încape în stocare',
      blocked: 'browserul blochează stocarea',
      newer: 'acest dispozitiv are date de la o versiune mai nouă a jocului',
    },
  },
  outages: {
    games: 'Jocurile nu s-au încărcat.',
    picture: 'Imaginea nu s-a încărcat: table simple.',
    analysis: 'Calculatorul nu s-a încărcat. Jocul te așteaptă.',
    sound: 'Sunetul nu s-a încărcat.',
    retry: 'Reîncearcă',
    oldBrowser: (oldest) => `Acest browser e prea vechi pentru Miniflota. E nevoie de cel puțin ${oldest}.`,
    language: 'Limba nu s-a încărcat.',
  },
  progress: {
    placing: 'se așază navele',
    shots,
    turns,
    toSink: (left) => `${ships(left)} de scufundat`,
    par: (par) => `ținta ${par}`,
  },
  storage: {
    saved: 'Jocul a fost salvat.',
    imported: 'Jocul a fost importat și este acum jocul tău salvat.',
    notImported: (cause) => `Fișierul nu a fost importat: ${cause}. Nu s-a înlocuit nimic.`,
    setAside: (cause) => `Un element stocat a fost pus deoparte: ${cause}. Îl poți exporta din Setări.`,
    blocked:
      'Browserul blochează stocarea, deci jocul nu se poate salva. Exportă îl păstrează într-un fișier.',
    full: 'Stocarea este plină, deci jocul nu se poate salva. Exportă îl păstrează într-un fișier.',
    otherTab: 'S-a jucat mai departe în altă filă. Aceasta este acum la zi.',
    gone: 'Acel joc nu se află pe acest dispozitiv.',
    newer:
      'O versiune mai nouă a jocului a stocat date aici, iar aceasta nu le atinge. Actualizează jocul din meniu.',
    oneTry: 'Ai o singură încercare, așa că o continui pe cea de aici.',
    longOver: (result) => `Pe acela l-ai terminat deja: ${result}.`,
  },
  faults: {
    empty: 'este gol',
    'too-large': 'are peste 20 MB',
    'cut-short': 'este trunchiat sau deteriorat',
    'bad-encoding': 'nu este text UTF-8 sau UTF-16 valid',
    'not-ours': 'nu este un joc Miniflota',
    'bad-fleet': 'o flotă din el încalcă regulile',
    'bad-shots': 'o tragere din el încalcă regulile',
    'not-resumable': 'jocul din el s-a încheiat deja',
    newer: (version) => `provine dintr-o versiune mai nouă a jocului (formatul ${version})`,
    'bad-field': (field) => `câmpul „${field}” lipsește sau este greșit`,
    'fleet-too-large': 'flota nu încape pe tablă',
    'unknown-mode': 'jocul din el merge doar într-o versiune mai nouă',
  },
  files: {
    backUp: 'Copie de siguranță',
    title: 'Jocuri în fișiere',
    exportSaved: 'Exportă jocul salvat',
    exportLive: 'Exportă jocul curent',
    exportUnreadable: 'Exportă datele ilizibile',
    import: 'Importă',
    orDrop: 'Poți și să tragi un fișier oriunde peste joc.',
  },
  linkFaults: {
    'too-long': 'Linkul are peste 4 kB, deci nu este al acestui joc.',
    'cut-short': 'Linkul a ajuns trunchiat. Cere-l din nou și copiază-l întreg.',
    damaged: 'Linkul este deteriorat. Cere-l din nou.',
    newer: 'Linkul provine dintr-o versiune mai nouă a jocului. Actualizează jocul, apoi deschide-l din nou.',
  },
  address: {
    bad: (part, allowed) =>
      `Linkul conține ${part}, pe care jocul nu îl poate folosi. Se acceptă: ${allowed}.`,
    seedRule: (most) =>
      `între 1 și ${count({ one: '# caracter', few: '# caractere', other: '# de caractere' })(most)}`,
  },
};
