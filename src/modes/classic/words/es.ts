// Model-translated.
import type en from './en.ts';

export default {
  name: 'Clásico',
  about: 'Reta al ordenador',
  face: { captain: 'Reta al Capitán', admiral: 'Reta al Almirante' },
  tryRules: (name) => `Prueba ${name}`,
} satisfies typeof en;
