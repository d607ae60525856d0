import type { App, MenuItem } from '../../shell/mode.ts';
import { onlineMenuWords } from './menu-words/index.ts';
import { describeRivalry } from './rivalry.ts';
import { faceOf } from './sailors.ts';
import { startClient } from './start-client.ts';

/** Only the latest rivals come before the other choices, so that those stay in sight. */
const FIRST_RIVALS = 3;

const UNDER_WAY = ['sending', 'placing', 'waiting', 'ours', 'theirs'] as const;

function showPlayer(app: App): void {
  const warn = (problem: 'noServer' | 'noStore' | 'notLoaded'): void =>
    app.messages.warn(onlineMenuWords.value[problem]);
  startClient(app, true).then(
    (client) => (typeof client === 'string' ? warn(client) : client.showPlayer()),
    () => warn('notLoaded'),
  );
}

/** The lines under Friends: past opponents, a new game, and the player, who is in Settings too. */
export function friendsItems(app: App): MenuItem[] {
  const text = onlineMenuWords.value;
  const player = app.profile.player.value;
  const { friendRules: rules, nickname, avatar } = app.settings.value;
  const rivals = (player?.rivals ?? [])
    .toSorted((one, other) => Number(one.isBlocked) - Number(other.isBlocked))
    .map((rival, rank): MenuItem => {
      const [running] = app.profile.seats.all.value.flatMap(({ code, stage }) =>
        UNDER_WAY.flatMap((each) => (each === stage && code in rival.wins ? { code, stage: each } : [])),
      );
      const action = running ? text.stages[running.stage] : rival.isBlocked ? text.blocked : text.again;
      return {
        place: 'friends',
        section: rank < FIRST_RIVALS ? { title: text.rivals, rank: -1 } : { title: text.moreRivals, rank: 2 },
        icon: faceOf(rival.avatar),
        label: `${action}: ${rival.name || text.friend}`,
        about: describeRivalry(rival),
        onPress: () =>
          app.open(running ? { join: running.code } : { mode: 'online', rules, rival: rival.id }),
      };
    });
  const you = {
    icon: faceOf(avatar),
    label: [text.player, nickname].filter(Boolean).join(': '),
    about: text.aboutPlayer,
    onPress: () => showPlayer(app),
  };
  const yours: MenuItem[] = [
    { ...you, place: 'friends', section: { rank: 1 } },
    { ...you, place: 'settings' },
  ];
  return [
    {
      place: 'friends',
      label: text.play,
      about: text.about,
      onPress: () => app.open({ mode: 'online', rules }),
    },
    ...rivals,
    ...(player ? yours : []),
  ];
}
