import { counter } from '../plural.ts';

export const count = counter('ro');
export const shots = count({ one: '# tragere', few: '# trageri', other: '# de trageri' });
export const ships = count({ one: '# navă', few: '# nave', other: '# de nave' });
export const cells = count({ one: '# căsuță', few: '# căsuțe', other: '# de căsuțe' });
export const attempts = count({ one: '# încercare', few: '# încercări', other: '# de încercări' });
export const turns = count({ one: '# tură', few: '# ture', other: '# de ture' });
