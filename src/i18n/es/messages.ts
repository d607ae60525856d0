import { letterOfRow } from '../../engine/sea/cells.ts';
import type { messages as english } from '../en/messages.ts';
import { arsenalRefusals } from './arsenal.ts';
import { count, shots, turns } from './counts.ts';

const EXAMPLE = 'Escribe la fila y la columna, como 3 5.';

export const messages: typeof english = {
  refusals: {
    'off-board': ({ position, size }, at) =>
      `${at(position)} está fuera del tablero. Filas y columnas van de 1 a ${size}, como 3 5.`,
    'off-lettered-board': ({ typed, size }) =>
      `«${typed}» está fuera del tablero. Las filas van de la A a la ${letterOfRow(size)} y las columnas de 1 a ${size}, como B5.`,
    'letters-are-off': ({ typed, position: { row, col } }) =>
      `Las filas llevan números, así que «${typed}» es ${row} ${col}. Escribe eso, o usa letras.`,
    ...arsenalRefusals,
    'mark-where': () => 'Di qué casilla marcar, como mark 3 5.',
    'nothing-to-mark': () => 'Esa casilla ya se conoce, así que no se marca.',
    'already-shot': ({ position }, at) => `Ya has disparado a ${at(position)}.`,
    'beside-wreck': ({ position }, at) =>
      `${at(position)} ya está marcada: no hay barcos junto a uno hundido.`,
    'ship-off-board': () => 'El barco se saldría del tablero.',
    'ship-overlap': () => 'Ahí ya hay otro barco.',
    'ship-touching': () => 'Los barcos no pueden tocarse, ni por las esquinas.',
    'all-placed': () => 'Ya están todos los barcos. Elige uno para moverlo o empieza la batalla.',
    'game-over': () => 'La partida ha terminado.',
    'not-your-turn': () => 'Todavía no es tu turno.',
    'still-sending': () => 'Tu última jugada aún se está enviando.',
    'still-placing': () => 'La batalla empieza cuando las dos flotas estén colocadas.',
    'no-hints': () => 'En línea no hay pistas.',
    'only-reset': () => 'La partida ha terminado. Pulsa Reset para esconder nuevos submarinos.',
    'save-too-early': () =>
      'Podrás guardar cuando empiece la batalla. Mientras tanto, tus barcos se conservan.',
    'save-too-late': () => 'La partida ha terminado: no hay nada que guardar.',
    'nothing-to-export': () => 'Aún no hay ningún barco: no hay nada que exportar.',
    empty: () => `No has escrito nada. ${EXAMPLE}`,
    'too-long': () => `Es demasiado largo para una orden. ${EXAMPLE}`,
    'not-now': () => 'Esa orden no sirve aquí. Escribe help para ver las que sí.',
    'half-a-cell': ({ typed }) => `«${typed}» es un solo número. ${EXAMPLE}`,
    'not-understood': ({ typed }) => `«${typed}» no es una casilla ni una orden. ${EXAMPLE}`,
  },
  questions: {
    startOver: {
      title: '¿Empezar de nuevo?',
      body: 'Continuar vuelve a tu partida sin terminar. Nueva partida la sustituye.',
      yes: 'Nueva partida',
      no: 'Continuar',
    },
    replaceSaved: {
      title: '¿Sustituir la partida guardada?',
      body: 'Solo cabe una partida guardada. Se perdería esta:',
      yes: 'Sustituir',
      no: 'Cancelar',
    },
    replaceUnfinished: {
      title: '¿Sustituir la partida a medias?',
      body: 'La partida importada ocupa el lugar de esta:',
      yes: 'Sustituir',
      no: 'Cancelar',
    },
    cannotSave: {
      title: 'No se puede guardar',
      body: 'El almacenamiento del navegador está bloqueado o lleno. Puedes seguir jugando o conservar la partida en un archivo.',
      yes: 'Exportar',
      no: 'Seguir jugando',
    },
    changeRules: {
      title: '¿Cambiar las reglas?',
      body: 'Tus barcos no encajan en las nuevas reglas, así que tendrías que colocarlos de nuevo.',
      yes: 'Cambiar reglas',
      no: 'Cancelar',
    },
    reveal: {
      title: '¿Revelar los submarinos?',
      body: 'La memoria los mostrará como unos, y la partida contará como jugada con pistas.',
      yes: 'Revelar',
      no: 'Cancelar',
    },
    resign: {
      title: '¿Abandonar la partida?',
      body: 'Gana tu rival, y cuenta como derrota.',
      yes: 'Rendirse',
      no: 'Seguir jugando',
    },
    callOff: {
      title: '¿Anular la partida?',
      body: 'Termina para los dos, y no gana nadie.',
      yes: 'Anular',
      no: 'Seguir jugando',
    },
    reloadUnsaved: {
      title: '¿Volver a cargar el juego?',
      body: 'El almacenamiento está bloqueado o lleno, así que se perderían las partidas sin terminar. Exportar guarda una en un archivo.',
      yes: 'Volver a cargar',
      no: 'Cancelar',
    },
  },
  restore: {
    title: '¿Restaurar la copia?',
    device: 'Aquí',
    backup: 'Copia',
    finished: 'Terminadas',
    unfinished: 'A medias',
    last: 'Última',
    games: 'Partidas',
    merge: { name: 'Combinar', about: 'conserva todo lo de ambos, y cada partida una sola vez.' },
    replace: {
      name: 'Sustituir',
      about: 'borra las partidas y los récords de este dispositivo y pone los de la copia.',
    },
    damaged: count({
      one: '# entrada de la copia no se puede leer. Se apartará.',
      other: '# entradas de la copia no se pueden leer. Se apartarán.',
    }),
    done: { merge: 'Copia combinada.', replace: 'Copia restaurada.' },
    failures: {
      full: 'no cabe en el almacenamiento',
      blocked: 'el navegador bloquea el almacenamiento',
      newer: 'este dispositivo tiene datos de una versión más nueva del juego',
    },
  },
  outages: {
    games: 'Los juegos no se cargaron.',
    picture: 'La imagen no se cargó: tableros sencillos.',
    analysis: 'El ordenador no se cargó. Tu partida espera.',
    sound: 'El sonido no se cargó.',
    retry: 'Reintentar',
    oldBrowser: (oldest) =>
      `Este navegador es demasiado antiguo para Miniflota. Necesita al menos ${oldest}.`,
    language: 'El idioma no se cargó.',
  },
  progress: {
    placing: 'colocando barcos',
    shots,
    turns,
    toSink: count({ one: '# barco por hundir', other: '# barcos por hundir' }),
    par: (par) => `par ${par}`,
  },
  storage: {
    saved: 'Partida guardada.',
    imported: 'Partida importada: ahora es tu partida guardada.',
    notImported: (cause) => `El archivo no se importó: ${cause}. No se ha sustituido nada.`,
    setAside: (cause) => `Se apartó un dato guardado: ${cause}. Puedes exportarlo desde Ajustes.`,
    blocked:
      'El navegador bloquea el almacenamiento y no se puede guardar. Exportar conserva la partida en un archivo.',
    full: 'El almacenamiento está lleno y no se puede guardar. Exportar conserva la partida en un archivo.',
    otherTab: 'Se ha jugado en otra pestaña. Esta ya está al día.',
    gone: 'Esa partida no está en este dispositivo.',
    newer:
      'Una versión más nueva del juego ha guardado datos aquí, y esta no los toca. Actualiza el juego desde el menú.',
    oneTry: 'Cada reto tiene un solo intento: sigue el de este dispositivo.',
    longOver: (result) => `Esa ya la terminaste: ${result}.`,
  },
  faults: {
    empty: 'está vacío',
    'too-large': 'ocupa más de 20 MB',
    'cut-short': 'está incompleto o dañado',
    'bad-encoding': 'no es texto UTF-8 ni UTF-16 válido',
    'not-ours': 'no es una partida de Miniflota',
    'bad-fleet': 'una de sus flotas incumple las reglas',
    'bad-shots': 'uno de sus disparos incumple las reglas',
    'not-resumable': 'su partida ya terminó',
    newer: (version) => `viene de una versión más nueva del juego (formato ${version})`,
    'bad-field': (field) => `su campo «${field}» falta o está mal`,
    'fleet-too-large': 'su flota no cabe en su tablero',
    'unknown-mode': 'su partida es de un tipo que solo admite una versión más nueva',
  },
  files: {
    backUp: 'Copia de todo',
    title: 'Partidas en archivos',
    exportSaved: 'Exportar la guardada',
    exportLive: 'Exportar la actual',
    exportUnreadable: 'Exportar datos ilegibles',
    import: 'Importar',
    orDrop: 'También puedes soltar un archivo sobre el juego.',
  },
  linkFaults: {
    'too-long': 'El enlace pasa de 4 kB, así que no es de este juego.',
    'cut-short': 'El enlace llegó cortado. Pídelo otra vez y cópialo entero.',
    damaged: 'El enlace está dañado. Pídelo otra vez.',
    newer: 'El enlace viene de una versión más nueva del juego. Actualízalo y vuelve a abrirlo.',
  },
  address: {
    bad: (part, allowed) => `El enlace lleva ${part}, que el juego no admite. Se permite: ${allowed}.`,
    seedRule: (most) => `de 1 a ${most} caracteres`,
  },
};
