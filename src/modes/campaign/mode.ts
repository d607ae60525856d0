import { words } from '../../i18n/words.ts';
import type { MenuItem, Mode } from '../../shell/mode.ts';
import { MAX_STARS, MISSION_COUNT, missionIn, progressIn } from './progress.ts';
import { campaignWords } from './words/index.ts';

/** 24 missions. The menu needs only the player's progress, which is read from the results. */
export const campaign: Mode = {
  load: () => import('./voyage-chunk.ts'),
  loadingText: () => ({ ...campaignWords.value, title: campaignWords.value.name }),
  address: { name: 'campaign', parameters: { mission: { min: 1, max: MISSION_COUNT }, view: ['ending'] } },

  gameTypes: [
    {
      id: 'campaign',
      name: () => campaignWords.value.name,
      tag: (id) => campaignWords.value.mission(missionIn(id)),
      figures: () => [],
    },
  ],

  menuItems({ profile, open }) {
    const { name, newcomer } = campaignWords.value;
    const tool: MenuItem = {
      place: 'tools',
      label: name,
      icon: 'map',
      onPress: () => open({ mode: 'campaign' }),
    };
    const tip: MenuItem = {
      place: 'tip',
      label: newcomer,
      onPress: () => open({ mode: 'campaign', mission: '1' }),
    };
    return profile.records.value.ledger.text === '' ? [tool, tip] : [tool];
  },

  recordsLine({ profile }) {
    const { stars, total } = progressIn(profile.records.value);
    const { name, won } = campaignWords.value;
    const { records } = words.value;
    const missions = records.outOf(stars.filter(Boolean).length, MISSION_COUNT);
    return total > 0
      ? `${name} · ${won}: ${missions} · ${records.stars}: ${records.outOf(total, MAX_STARS)}`
      : undefined;
  },
};
