import type sprite from '../../assets/sounds/sprite.json';
import type { Cue, CueOf } from '../game/cues.ts';

interface Sound {
  readonly name: keyof typeof sprite;
  readonly rate?: number;
  readonly volume?: number;
  /** The volume slider that applies to this sound. The default is `effects`. */
  readonly level?: 'effects' | 'ambience';
}

const SPLASHES = ['splash1', 'splash2', 'splash3'] as const;
/** A major triad, in the key of the fanfare. */
const STAR_RATES = [1, 1.26, 1.5];

const FANFARES = { modest: 'cheer', proud: 'victory', grand: 'triumph' } as const;
const ENDINGS = { defeat: 'defeat', draw: 'bell' } as const;
const LAST_BEEPS = { victory: 'beep-won', defeat: 'beep-lost', draw: 'beep-hit' } as const;

const varied = (spread: number): number => 1 + (Math.random() * 2 - 1) * spread;

/** The opponent's weapons sound lower and quieter, because they are further away. */
function firingSound(board: CueOf<'launch'>['board'], name: Sound['name']): Sound {
  return board === 'own' ? { name, rate: 0.85, volume: 0.55 } : { name, rate: varied(0.06) };
}

export function soundsFor(cue: Cue): Sound[] {
  switch (cue.type) {
    case 'bell':
    case 'lift':
    case 'place':
    case 'tick':
    case 'toss':
      return [{ name: cue.type }];
    case 'sound':
      return [cue];
    case 'refusal':
      return [{ name: 'refuse' }];
    case 'star':
      return [{ name: 'star', rate: STAR_RATES[cue.count - 1] }];
    case 'end':
      return [{ name: cue.result === 'victory' ? FANFARES[cue.celebration] : ENDINGS[cue.result] }];
    case 'last-ship':
      return [{ name: cue.board === 'own' ? 'klaxon' : 'bugle' }];
    case 'sample':
      return [{ name: cue.of === 'effects' ? 'hit' : 'splash3', level: cue.of }];
    case 'power-on':
      return [{ name: 'beep-boot' }];
    case 'press':
      if (cue.result) return [{ name: 'click' }, { name: LAST_BEEPS[cue.result] }];
      return [
        { name: 'click' },
        { name: !cue.answer ? 'beep-row' : cue.answer.result === 'water' ? 'beep-water' : 'beep-hit' },
      ];
    case 'launch':
      return [firingSound(cue.board, cue.isBarrage ? 'barrage' : cue.cells.length > 1 ? 'salvo' : 'launch')];
    case 'wake':
      return cue.step === 0 ? [firingSound(cue.board, 'torpedo')] : [];
    case 'sweep':
      return [firingSound(cue.board, 'sweep')];
    case 'echo':
      // A higher count gives a higher blip.
      return [{ name: 'blip', rate: cue.count === 0 ? 0.55 : 0.9 + cue.count * 0.1 }];
    case 'impact': {
      const struck: Sound[] = cue.board === 'own' ? [{ name: 'struck' }] : [];
      if (cue.answer.result === 'hit') return [{ name: 'hit', rate: varied(0.05) }, ...struck];
      if (cue.answer.result === 'sunk') return [{ name: 'sink', rate: cue.isLast ? 0.62 : 1 }, ...struck];
      const name = SPLASHES[Math.floor(Math.random() * SPLASHES.length)] ?? 'splash1';
      const volume = cue.board === 'own' || cue.isOneOfMany ? 0.7 : 1;
      const { distance } = cue.answer;
      // A nearer ship gives a higher ping.
      const ping: Sound[] = distance
        ? [{ name: 'ping', rate: 1.3 - distance * 0.06, volume: volume ** 3 }]
        : [];
      return [{ name, rate: varied(0.12), volume }, ...ping];
    }
  }
}
