import type { shell as english } from '../en/shell.ts';
import { count, ships, shots, turns } from './counts.ts';

export const shell: typeof english = {
  tagline: 'Bătălie navală în noapte',
  menu: {
    friends: 'Prieteni',
    records: 'Recorduri',
    resumeSaved: 'Reia jocul salvat',
    continue: 'Continuă',
    howToPlay: 'Cum se joacă',
    settings: 'Setări',
    update: 'Actualizează jocul',
    more: (games) => `Încă ${games}`,
    unfinished: 'Jocuri neterminate',
  },
  friends: {
    nickname: 'Numele tău în linkuri',
    optional: 'opțional',
    share: 'După orice joc, Distribuie provoacă un prieten să te întreacă pe aceeași flotă.',
  },
  records: {
    none: 'Termină un joc și va apărea aici.',
    played: 'Jucate',
    wins: 'Victorii',
    streak: 'Serie',
    stars: 'Stele',
    best: 'Record',
    recent: 'Analizează un joc recent',
    outOf: (part, whole) => `${part} din ${whole}`,
  },
  settings: {
    language: 'Limbă',
    effects: 'Volumul efectelor',
    ambience: 'Volumul ambianței',
    speed: 'Viteză',
    speeds: { normal: 'Normală', fast: 'Rapidă' },
    vibration: 'Vibrații',
    reducedMotion: 'Mișcare redusă',
    confirmTaps: 'Confirmă fiecare tragere',
    sonarAids: 'Arată ce elimină sonarul',
    rowLetters: 'Litere pe rânduri',
    useLetters: 'Pune litere pe rânduri',
    ledShapes: 'Forme pe LED-uri',
  },
  share: {
    beat: (spent) => `Am scufundat flota asta din ${spent} în Miniflota. Poți mai bine?`,
    hunt: 'Flota asta din Miniflota mi-a scăpat. O scufunzi tu?',
    afloat: 'Poți scufunda această flotă din Miniflota?',
    escaped: 'Flota ta mi-a scăpat. Uite cum:',
    replies: {
      victory: (figures) => `Am câștigat provocarea ta: ${figures}. Uite cum:`,
      defeat: (figures) => `Am pierdut provocarea ta: ${figures}. Uite cum:`,
      draw: (figures) => `Provocarea ta s-a încheiat la egalitate: ${figures}. Uite cum:`,
    },
    copied: 'Copiat. Trimite-l unui prieten',
    copyThis: 'Copiază asta pentru un prieten',
    text: 'Text de distribuit',
    local: 'Adresa este doar locală: linkul nu se va deschide în afara acestui dispozitiv sau a rețelei lui.',
  },
  outages: {
    games: 'Jocurile nu s-au încărcat.',
    canvas: 'Imaginea nu s-a încărcat: table simple.',
    analysis: 'Calculatorul nu s-a încărcat. Jocul te așteaptă.',
    sound: 'Sunetul nu s-a încărcat.',
    retry: 'Reîncearcă',
    oldBrowser: (oldest) => `Acest browser e prea vechi pentru Miniflota. E nevoie de cel puțin ${oldest}.`,
    language: 'Limba nu s-a încărcat.',
  },
  address: {
    bad: (part, allowed) =>
      `Linkul conține ${part}, pe care jocul nu îl poate folosi. Se acceptă: ${allowed}.`,
    seedRule: (max) =>
      `între 1 și ${count({ one: '# caracter', few: '# caractere', other: '# de caractere' })(max)}`,
  },
  progress: {
    placing: 'se așază navele',
    shots,
    turns,
    toSink: (left) => `${ships(left)} de scufundat`,
    par: (par) => `ținta ${par}`,
  },
};
