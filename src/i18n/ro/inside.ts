import type { inside as english } from '../en/inside.ts';

export const inside: typeof english = {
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
};
