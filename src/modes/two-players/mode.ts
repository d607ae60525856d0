import { words } from '../../i18n/words.ts';
import type { Mode } from '../../shell/mode.ts';
import { twoPlayerWords } from './words/index.ts';

const load = () => import('./screens.tsx');

export const twoPlayers: Mode = {
  load,
  gameTypes: [
    {
      id: 'pair',
      name: () => twoPlayerWords.value.name,
      isSameDevice: true,
      playerName: (side) => twoPlayerWords.value.player(side + 1),
      // Either player may own the device, so their games are only counted.
      isUnranked: true,
      figures: ({ played }) => [[words.value.records.played, String(played)]],
    },
  ],

  menuItems(app) {
    const { name, about } = twoPlayerWords.value;
    return [
      {
        place: 'friends',
        label: name,
        about,
        onPress: () => app.loader.run(load, (code) => code.startFromMenu(app)),
      },
    ];
  },
};
