import { signal } from '@preact/signals-core';
import { defineWords, loadAddedWords } from '../../i18n/language.ts';
import { words } from '../../i18n/words.ts';
import type { Mode } from '../../shell/mode.ts';
import { shareDare } from '../../shell/sharing/share-game.ts';
import type * as Voyage from './missions/mission-session.tsx';
import { MISSION_COUNT, MOST_STARS, missionIn, progressIn } from './progress.ts';
import en from './words/en.ts';

/** The few words that are needed before the campaign has loaded. */
export const campaignText = defineWords(en, {
  es: () => import('./words/es.ts'),
  ro: () => import('./words/ro.ts'),
});

const ICON = 'M3.5 6.5l5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13';

const loaded = signal<typeof Voyage | null>(null);

/** Fetches the missions, their story and their art. */
export async function loadVoyage(): Promise<typeof Voyage> {
  const code = await import('./missions/mission-session.tsx');
  await loadAddedWords();
  loaded.value = code;
  return code;
}

/** A stored mission holds its own rules, so it opens at once. Its story joins it on arrival. */
function voyage(): typeof Voyage | null {
  if (!loaded.value) loadVoyage().catch((cause: unknown) => console.warn('The mission has no story:', cause));
  return loaded.value;
}

export const campaign: Mode = {
  id: 'campaign',
  name: () => campaignText.value.name,

  entrance(host) {
    const { name, newcomer } = campaignText.value;
    const isNewcomer = host.records.value.ledger.text === '';
    return {
      place: 'tools',
      label: name,
      name,
      icon: ICON,
      isFresh: false,
      tip: isNewcomer ? { label: newcomer, act: () => host.openCampaign({ mission: 1 }) } : undefined,
      act: () => host.openCampaign({}),
    };
  },

  address: { name: 'campaign', open: (host, wishes) => host.openCampaign(wishes) },
  briefing: (game) => voyage()?.briefingOf(game),
  coach: (game, chart) => voyage()?.coachingIn(game, chart),
  rival: (game) => voyage()?.rivalIn(game),
  scenery: (game) => voyage()?.sceneryOf(game),
  tag: (id) => campaignText.value.mission(missionIn(id)),

  badges: (host, game) => voyage()?.paintsOpenedBy(host, game) ?? [],
  share: shareDare,
  figures: () => [],
  remark(host) {
    const { stars, total } = progressIn(host.records.value);
    const [{ name, won }, { led, records }] = [campaignText.value, words.value];
    const missions = led.outOf(stars.filter(Boolean).length, MISSION_COUNT);
    return total > 0
      ? `${name} · ${won}: ${missions} · ${records.stars}: ${led.outOf(total, MOST_STARS)}`
      : undefined;
  },

  // Without its code, the campaign's door says what is wrong.
  rematch(host, { id }) {
    const mission = missionIn(id);
    if (loaded.peek()?.hasMission(mission)) loaded.peek()?.begin(host, mission);
    else host.openCampaign({});
  },
  rematchLabel: () => campaignText.value.again,
  onward(host, { id, match }) {
    const { next, ending } = campaignText.value;
    if (match.winner !== 0) return undefined;
    return missionIn(id) < MISSION_COUNT
      ? { label: next, act: () => host.openCampaign({ mission: missionIn(id) + 1 }) }
      : { label: ending, act: () => host.openCampaign({ view: 'ending' }) };
  },
  invitations: (host) => [{ label: campaignText.value.chart, icon: ICON, act: () => host.openCampaign({}) }],
};
