import { counter } from '../plural.ts';

export const count = counter('es');
export const shots = count({ one: '# disparo', other: '# disparos' });
export const turns = count({ one: '# turno', other: '# turnos' });
