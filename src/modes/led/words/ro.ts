// Model-translated.
import { attempts, cells } from '../../../i18n/ro/counts.ts';
import type en from './en.ts';

export default {
  name: 'Placa LED',
  about: 'Vânează patru submarine',
  attemptsLeft: 'Încercări',
  hits: 'Lovituri',
  limit: 'Limita de încercări',
  limits: { easy: 'Ușor', normal: 'Normal', hard: 'Greu' },
  rules: 'Sunt patru submarine, de 2, 2, 1 și 1 căsuțe, care nu se ating. Roșu e lovit, albastru e apă.',
  pressAButton: 'Apasă un buton, de la 1 la 5',
  rowChosen: (row) => `Ai ales rândul ${row}`,
  won: (used) => `Toate găsite din ${attempts(used)}`,
  lost: (left) => (left === 1 ? 'A scăpat o singură căsuță' : `Au scăpat ${cells(left)}`),
  revealQuestion: {
    title: 'Dezvălui submarinele?',
    body: 'Memoria le va arăta ca 1, iar jocul va fi socotit cu indicii.',
    yes: 'Dezvăluie',
    no: 'Renunță',
  },
  inside: {
    memory: 'Memorie',
    row: 'Rândul memorat',
    attempts: 'Contor de încercări',
    cells: 'Căsuțe rămase',
    pause: 'Pauză',
    step: 'Pas',
    fullSpeed: 'Rapid',
    reveal: 'Dezvăluie',
    nextPart: 'Piesa următoare',
    scan: {
      slow: 'E aprins un singur rând: cipul le aprinde pe rând. Aici e cu încetinitorul. Atinge o piesă ca să afli ce face.',
      paused:
        'Baleierea e oprită, cu un rând aprins. Pas trece la următorul. Atinge o piesă ca să afli ce face.',
      full: 'La sute de rânduri pe secundă, ochiul le contopește într-o imagine fixă. Trucul se numește multiplexare.',
    },
    parts: {
      chip: 'Microcontrolerul conduce jocul. Aprinzând câte un rând, comandă 25 de LED-uri bicolore cu 15 pini.',
      columnResistors:
        'Fiecare coloană are o linie roșie și una albastră. Rezistoarele de 220 Ω protejează LED-urile.',
      matrix:
        'Fiecare LED are unul roșu și unul albastru. Se aprinde doar cât îi sunt active și coloana, și rândul.',
      transistors:
        'Fiecare tranzistor e un întrerupător care leagă un rând la masă. Duce mai mult curent decât un pin.',
      baseResistors:
        'Prin aceste rezistoare de 2,2 kΩ, un curent mic de la cip deschide tranzistorul fiecărui rând.',
      statusLed:
        'LED-ul de stare are doi pini ai lui, deci nu e baleiat. Albastru e victorie, roșu e înfrângere.',
      buttons: 'Un buton își leagă pinul la masă. Cipul ține minte prima apăsare ca rând; a doua e coloana.',
      reset: 'Reset repornește programul cipului, care ascunde alte submarine.',
      memory: 'În memorie, 0 e apă, 1 submarin și 2 lovit. Fiecare ? e încă secret; Dezvăluie îl arată.',
    },
  },
} satisfies typeof en;
