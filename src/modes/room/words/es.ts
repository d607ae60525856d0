import { count } from '../../../i18n/es/counts.ts';

export default {
  name: 'Sala',
  create: 'Crear sala',
  about: 'Carreras en grupo, con la tele como pantalla grande. Y tabla diaria y torneos.',
  racing: 'Carrera en marcha',
  members: count({ one: '# miembro', other: '# miembros' }),
};
