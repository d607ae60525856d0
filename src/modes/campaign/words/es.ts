import type english from './en.ts';

export default {
  name: 'Campaña',
  mission: (number) => `misión ${number}`,
  newcomer: '¿Primera vez? Empieza por la misión 1',
  next: 'Siguiente',
  ending: 'A puerto',
  chart: 'Carta',
  again: 'Reintentar',
  won: 'Misiones',
  doorway: { loading: 'Desplegando la carta…', 'not-loaded': 'La campaña no se cargó. Revisa la conexión.' },
} satisfies typeof english;
