import type { rules as english, weaponRefusals as englishRefusals } from '../en/rules.ts';
import { count } from './counts.ts';

const NAMES = { radar: 'radar', torpedo: 'torpedo', barrage: 'barrera' };
const PLURALS = { radar: 'radares', torpedo: 'torpedos', barrage: 'barreras' };
const cells = count({ one: '# casilla', other: '# casillas' });
const shipCells = count({ one: '# casilla de barco', other: '# casillas de barco' });
const ships = count({ one: '# barco', other: '# barcos' });

export const weaponRefusals: typeof englishRefusals = {
  'already-swept': ({ position }, at) => `${at(position)} ya está marcada: el radar no halló nada ahí.`,
  'on-land': ({ position }, at) => `${at(position)} es tierra.`,
  'none-left': ({ weapon }) => `No te quedan ${PLURALS[weapon]}.`,
  'not-stocked': ({ weapon }) => `Con estas reglas no hay ${PLURALS[weapon]}.`,
  'nothing-in-reach': () => 'Ahí el arma no alcanzaría ninguna casilla sin explorar.',
  'aim-first': () => 'Apunta primero un arma, o elige una casilla para disparar.',
  'torpedo-where': () => 'Di qué fila o columna, como torpedo fila 3 o torpedo columna 5.',
  'no-such-line': ({ size }) =>
    `Eso está fuera del tablero. Filas y columnas van de 1 a ${size}, como torpedo fila 3.`,
  'salvo-full': ({ shells }) =>
    `La salva está completa, con ${cells(shells)}. Pulsa Fuego, o suelta una eligiéndola otra vez.`,
  'salvo-short': ({ missing }) =>
    count({ one: 'A la salva le falta # casilla.', other: 'A la salva le faltan # casillas.' })(missing),
  'salvo-changed': () => 'El último turno ha cambiado tu salva. Revísala y pulsa Fuego.',
  'ship-aground': () => 'El barco encallaría.',
};

export const rules: typeof english = {
  weapons: {
    names: NAMES,
    salvo: 'salva',
    fire: 'Fuego',
    lines: { row: 'fila', col: 'columna' },
    left: (name, left) => `${name}, ${count({ one: 'queda #', other: 'quedan #' })(left)}`,
    counted: shipCells,
    nothing: 'VACÍO',
    aiming: {
      radar: 'El radar cuenta barcos en 3×3. Elige el centro',
      barrage: 'La barrera cubre cinco casillas. Elige el centro',
      row: 'Elige una fila. Pulsa Torpedo otra vez: columna',
      col: 'Elige una columna para el torpedo',
    },
    aimed: 'Toca otra vez o pulsa Fuego',
    picking: (picked, shells) =>
      picked === 0
        ? `Elige ${cells(shells)} y pulsa Fuego`
        : picked < shells
          ? `Llevas ${picked} de ${shells}`
          : 'Salva lista. Pulsa Fuego',
    volley: {
      opponent: (hits, sunk) => `${hits} aciertos${sunk ? `, y hundes ${ships(sunk)}` : ''}`,
      own: (hits, sunk) => `Te tocan ${hits} veces${sunk ? ` y pierdes ${ships(sunk)}` : ''}`,
    },
    salvoLeft: (shells) => `Tu salva baja a ${shells}`,
    firstSalvo: (shells) => `Empiezas tú: para igualar, solo ${cells(shells)}`,
    echo: (found) => (found > 0 ? `Radar: ${shipCells(found)} en el recuadro` : 'Radar: ahí no hay nada'),
    scanned: (found) => `El radar enemigo contó ${shipCells(found)}`,
    at: (name, cell) => `${name} en ${cell}`,
    along: (line) => `torpedo por la ${line}`,
    why: {
      radar: () => 'es lo que más revela',
      torpedo: (chance) => `${chance} de acertar`,
      barrage: (hits) => `${hits} aciertos de media`,
    },
    trySalvo: 'Prueba esta salva: lo más probable, repartido',
    review: {
      turn: (number, what) => `Turno ${number}, ${what}.`,
      moment: (number, moments, turn) => `Momento ${number} de ${moments} · turno ${turn}`,
      good: 'De las mejores jugadas que había.',
      fair: 'No está mal.',
      weak: (attack) => `Con ${attack} se ganaba menos que en otro sitio o más tarde.`,
      weakSalvo: (hits, best) => `La salva prometía ${hits} aciertos, y la mejor ${best}.`,
      wasted: (attack) => `Con ${attack} no se podía acertar ni averiguar nada.`,
      best: (attack, why) => `Lo mejor era ${attack}: ${why}.`,
      bestSalvo: 'La mejor salva era la iluminada.',
    },
  },
  house: {
    about: 'Tu tablero, tu flota, tus armas y tus islas.',
    summary: (size, fleet) => `${size}×${size}, ${ships(fleet)}`,
    size: 'Tablero',
    shipsMayTouch: 'Pueden tocarse',
    hasSonar: 'Sónar',
    turn: 'Un turno es',
    turns: { single: 'Un disparo', again: 'Hasta fallar', salvo: 'Una salva' },
    land: 'Islas',
    redraw: 'Otras islas',
    noLand: 'Sin islas',
    paint: 'Toca o arrastra para pintar tierra.',
    pages: { sea: 'Mar', fleet: 'Flota', play: 'Armas' },
    map: 'El tablero con sus islas',
    fewer: (name) => `Menos: ${name}`,
    more: (name) => `Más: ${name}`,
    use: 'Usar estas reglas',
    keep: 'Guardar estas reglas',
    kept: 'Ahora son tus reglas de la casa.',
    noRoom: (fleet, size, mayTouch, hasLand) =>
      `No hay sitio para ${ships(fleet)} de ese tamaño en un tablero de ${size}×${size}${hasLand ? ' con estas islas' : ''}${mayTouch ? '' : ' sin tocarse'}.`,
    unchanged: (cause) => `Sin cambios. ${cause}`,
    shipCount: (max) => `Una flota tiene de 1 a ${max} barcos.`,
  },
  terms: {
    rules: 'Reglas',
    moreRules: 'Más reglas',
    level: 'Nivel',
    house: 'Reglas de la casa',
    limit: 'Límite',
    minutes: (minutes) => `${minutes} min`,
  },
  invitation: {
    title: (host, rules) => `${host || 'Alguien'} te invita a un duelo${rules ? ` de ${rules}` : ''}`,
    room: (name) => `Únete a ${name} para una carrera naval`,
    about: 'Batalla naval en tu navegador, sin cuenta.',
  },
  presets: {
    mini: { name: 'Mini', about: '7×7, tres barcos. Una caza rápida, por instinto.' },
    sonar: { name: 'Sónar', about: '7×7. Cada fallo dice a qué distancia hay un barco.' },
    standard: { name: 'Estándar', about: '10×10, cinco barcos, que pueden tocarse.' },
    sea: { name: 'Alta mar', about: '10×10, diez barcos. Quien acierta repite.' },
    arsenal: { name: 'Arsenal', about: '7×7, con radar, torpedos y una barrera.' },
    salvo: { name: 'Salva', about: '10×10. Un disparo por cada barco tuyo a flote.' },
  },
  levels: {
    cadet: {
      name: 'Cadete',
      about: 'Valiente y con ganas, dispara por instinto.',
      says: { beaten: '¡Qué puntería! ¿Me enseñas?', triumphant: '¡Lo logré! ¿Al mejor de tres?' },
    },
    captain: {
      name: 'Capitán',
      about: 'Prudente, y remata lo que toca.',
      says: {
        beaten: 'Bien ganado. El Almirante oirá hablar de ti.',
        triumphant: 'Esta vez gano yo. Repara y vuelve.',
      },
    },
    admiral: {
      says: {
        beaten: 'Arrío mi bandera. El mar es tuyo.',
        triumphant: 'Hoy el mar es mío. Te espero de vuelta.',
      },
      name: 'Almirante',
      about: 'Calcula probabilidades y aprende en este dispositivo dónde te escondes.',
    },
  },
};
