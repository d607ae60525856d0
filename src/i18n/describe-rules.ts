import { type Rules, WEAPONS } from '../engine/board/rules.ts';
import { presetOf } from '../engine/match/presets.ts';
import { words } from './words.ts';

/** A preset's name and description. For house rules, the description lists their features. */
export function describeRules(rules: Rules): { readonly name: string; readonly about: string } {
  const { presets, terms, house, weapons } = words.value;
  const preset = presetOf(rules);
  if (preset) return presets[preset];
  const features = [
    rules.shipsMayTouch && house.shipsMayTouch,
    rules.hitShootsAgain && house.turns.again,
    rules.hasSalvo && weapons.salvo,
    rules.hasSonar && house.hasSonar,
    ...WEAPONS.map((weapon) => rules.weapons?.[weapon] && weapons.names[weapon]),
    rules.land && house.land,
  ].flatMap((feature) => (feature ? [feature.toLocaleLowerCase()] : []));
  return {
    name: terms.house,
    about: `${[house.summary(rules.size, rules.fleet.length), ...features].join(', ')}.`,
  };
}
