// Model-translated.
import type en from './en.ts';

export default {
  name: 'Esconder una flota',
  about: 'Coloca tus barcos y envía un enlace para que un amigo los busque.',
  advice: 'Escóndela para que la busque un amigo',
  send: 'Compartir esta flota',
  dare: 'He escondido una flota en Miniflota. ¿La encuentras?',
} satisfies typeof en;
