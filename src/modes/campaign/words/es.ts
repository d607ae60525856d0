import type english from './en.ts';

export default {
  name: 'Campaña',
  mission: (number) => `misión ${number}`,
  newcomer: '¿Primera vez? Empieza por la misión 1',
  won: 'Misiones',
  loading: 'Desplegando la carta…',
  notLoaded: 'La campaña no se cargó. Revisa la conexión.',
} satisfies typeof english;
