export default {
  title: 'Repetición',
  loading: 'Cargando…',
  notLoaded: 'La repetición no se cargó. La primera vez necesita conexión.',
};
