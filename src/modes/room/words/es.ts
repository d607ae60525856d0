import { count } from '../../../i18n/es/counts.ts';

export default {
  name: 'Sala',
  create: 'Crear sala',
  about: 'Carreras en grupo, tabla diaria y torneos. O entra con el código de una sala.',
  racing: 'Carrera en marcha',
  members: count({ one: '# miembro', other: '# miembros' }),
};
