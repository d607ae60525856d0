import { rulesNamed } from '../../engine/match/presets.ts';
import { describeRules } from '../../i18n/describe-rules.ts';
import type { Mode } from '../../shell/mode.ts';
import { classicWords } from './words/index.ts';

const PICTURE = new URL('../../../assets/art/card-classic.svg', import.meta.url).href;
const load = () => import('./screens.tsx');

export const classic: Mode = {
  load,
  address: { name: 'classic' },
  gameTypes: [{ id: 'duel', name: () => classicWords.value.name, usesSlot: true }],

  menuItems(app) {
    const { name, about } = classicWords.value;
    const onPress = (): void => app.loader.run(load, (code) => code.startFromMenu(app));
    return [{ place: 'card', label: name, about, picture: PICTURE, onPress }];
  },

  helpPage({ settings }) {
    const rules = rulesNamed(settings.value.rules, settings.value);
    const title = `${classicWords.value.name} · ${describeRules(rules).name}`;
    return { title, rules, isHunt: false, scoring: 'score', usesSlot: true };
  },
};
