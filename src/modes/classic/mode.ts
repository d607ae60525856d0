import { LEVELS, type Level } from '../../engine/bots/computer.ts';
import { PRESETS, type PresetId, presetOf, type RulesId, rulesNamed } from '../../engine/match/presets.ts';
import type { Rules } from '../../engine/sea/rules.ts';
import { berthOf, isLegalFleet } from '../../engine/sea/ships.ts';
import { defineWords } from '../../i18n/language.ts';
import { describeRules } from '../../i18n/rules.ts';
import { words } from '../../i18n/words.ts';
import type { Host, Mode } from '../../shell/mode.ts';
import { computerOf, type Game, hasShots, PERSON } from '../../storage/games/game.ts';
import { identityFor, withDraftOf, withoutTurnLimit } from '../../storage/games/new-game.ts';
import { fleetsHidden } from '../../storage/results/past-fleets.ts';
import { newClassicGame } from './start.ts';
import en from './words/en.ts';

const text = defineWords(en, { es: () => import('./words/es.ts'), ro: () => import('./words/ro.ts') });
const PICTURE = new URL('../../../assets/art/card-classic.svg', import.meta.url).href;
const SONAR_ICON = 'M12 3l9 9-9 9-9-9zM12 9l3 3-3 3-3-3z';

const NEXT_TO_TRY: Partial<Record<RulesId, PresetId>> = {
  mini: 'sonar',
  sonar: 'arsenal',
  standard: 'salvo',
};

/** A duel after any game. It offers the player's last fleet again, if there was one and it fits. */
export function startClassicAfter(
  host: Host,
  last: Game,
  wanted: Rules = last.match.rules,
  level: Level = computerOf(last)?.level ?? host.settings.value.level,
): void {
  const rules = withoutTurnLimit(wanted);
  const game = newClassicGame(identityFor(host.freshId), rules, level);
  const fleet = last.match.waters[0]?.fleet;
  const draft = fleet && isLegalFleet(rules, fleet) && fleet.map((ship) => berthOf(rules.size, ship));
  host.start(draft ? { ...game, notes: { draft } } : game);
}

/** For a mode whose Rematch is `startClassicAfter`. */
export const duelLabel = (): string => text.value.name;

/** Classic: a person against the computer. */
export const duel: Mode = {
  id: 'duel',
  name: () => text.value.name,
  usesSlot: true,

  entrance: (host) => ({
    place: 'card',
    label: text.value.name,
    about: text.value.about,
    picture: PICTURE,
    act: () => {
      const { rules, level } = host.settings.value;
      host.startPlacing(
        newClassicGame(identityFor(host.freshId), rulesNamed(rules, host.settings.value), level),
      );
    },
  }),

  guide({ settings }) {
    const rules = rulesNamed(settings.value.rules, settings.value);
    return {
      title: `${text.value.name} · ${describeRules(rules).name}`,
      rules,
      isHunt: false,
      usesSlot: true,
    };
  },

  address: {
    name: 'classic',
    // An address is promised to lead straight to its game, unless that would cost one with a shot in it.
    open: (host, { seed, rules = 'mini', level = 'captain' }) =>
      host.start(
        newClassicGame(identityFor(host.freshId, seed), rulesNamed(rules, host.settings.value), level),
        {
          isWorthAsking: hasShots,
        },
      ),
  },

  changeTerms(host, game, { rules, level, houseRules = host.settings.value.houseRules }) {
    const next = newClassicGame(
      game,
      rules ? rulesNamed(rules, { houseRules }) : game.match.rules,
      level ?? computerOf(game)?.level ?? 'captain',
    );
    host.revise(withDraftOf(game, next), () =>
      host.remember({ ...(rules && { rules, houseRules }), ...(level && { level }) }),
    );
  },

  beforeBattle({ records }, game) {
    const [computer, preset] = [computerOf(game), presetOf(game.match.rules)];
    const memory = preset ? fleetsHidden(records.peek().hidingPlaces, preset) : [];
    if (computer?.level !== 'admiral' || game.isSeeded || memory.length === 0) return game;
    return { ...game, players: [PERSON, { ...computer, memory }] };
  },

  rematch: startClassicAfter,

  onward(host, game) {
    const next = LEVELS[LEVELS.indexOf(computerOf(game)?.level ?? 'admiral') + 1];
    if (game.match.winner !== 0 || !next || next === 'cadet') return undefined;
    const act = (): void => {
      host.remember({ level: next });
      startClassicAfter(host, game, game.match.rules, next);
    };
    return { label: text.value.face[next], act };
  },

  invitations(host, game) {
    const next = NEXT_TO_TRY[presetOf(game.match.rules) ?? 'house'];
    if (!next) return [];
    const label = text.value.tryRules(words.value.presets[next].name);
    return [{ label, icon: SONAR_ICON, act: () => startClassicAfter(host, game, PRESETS[next]) }];
  },
};
