// Model-translated.
import type en from './en.ts';

export default {
  name: 'Clásico',
  about: 'Reta al ordenador',
  tryRules: (name) => `Prueba ${name}`,
} satisfies typeof en;
