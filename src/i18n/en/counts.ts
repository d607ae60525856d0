import { counter } from '../plural.ts';

export const count = counter('en');
export const shots = count({ one: '# shot', other: '# shots' });
export const turns = count({ one: '# turn', other: '# turns' });
