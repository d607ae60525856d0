import { readFileSync } from 'node:fs';
import { shellAt } from '../../src/engine/board/attacks.ts';
import { range } from '../../src/engine/board/cells.ts';
import { LED_RULES } from '../../src/engine/led/led-board.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import en from '../../src/i18n/en/index.ts';
import { newMission } from '../../src/modes/campaign/missions/new-mission.ts';
import { MISSION_COUNT } from '../../src/modes/campaign/progress.ts';
import dailyWords from '../../src/modes/daily/words/en.ts';
import ledWords from '../../src/modes/led/lazy-words/en.ts';
import { newLedGame } from '../../src/modes/led/new-game.ts';
import online from '../../src/modes/online/words/en.ts';
import twoPlayerWords from '../../src/modes/two-players/words/en.ts';
import { BACKUP_FORMAT } from '../../src/storage/formats/backup-format.ts';
import { toData } from '../../src/storage/formats/envelope.ts';
import { idOfLink } from '../../src/storage/links/challenge-id.ts';
import { writeLink } from '../../src/storage/links/challenge-link.ts';
import { writeReplayLink } from '../../src/storage/links/replay-link.ts';
import { withSenderName } from '../../src/storage/links/sender-name.ts';
import { cell, hiddenBy, waterOf } from '../support/boards.ts';
import { finished, firstMissions, lost, mission } from '../support/campaign.ts';
import { deviceWith } from '../support/device.ts';
import {
  challenge,
  daily,
  duel,
  fired,
  harbour,
  hinted,
  identity,
  led,
  pair,
  placing,
  playedOn,
  shotsOf,
} from '../support/games.ts';
import { ASM, hexOf } from '../support/hex.ts';
import { entriesOf, entryFor } from './local-storage.ts';
import { onlineGameIn } from './online-screens.ts';
import { roomIn } from './room-screens.ts';

/** A duel in which the player has sunk the fleet without a miss, which earns every kind of points. */
function perfectWin(id, prepare = (game) => game) {
  const shots = hiddenBy('harbour')
    .flat()
    .flatMap((at, index) => [at, waterOf('a')[index]]);
  return fired(
    prepare(harbour(id, fleetFor('a', PRESETS.mini))),
    ...shots.slice(0, -1).map((at) => cell(at)),
  );
}

/** The game with a hint taken on the player's first turn. */
const assisted = (start) => hinted(playedOn(start, start.match.toMove));
/** A shot of the computer's could move a button from under the next tap. */
const ourTurn = (make) =>
  range(40)
    .map(make)
    .find(({ match }) => match.toMove === 0);

export const LONG_NAMES = ['Maria Magdalena Popa', 'Bartholomew_the_Bold'];
const named = (game) => ({ ...game, names: LONG_NAMES });

const SAVED = ourTurn((moves) => duel('saved', 30 + moves, 'sea'));

/** A device that has played a lot: a game of every kind, finished and unfinished. */
const DEVICE = deviceWith(
  perfectWin('best'),
  perfectWin('assisted', hinted),
  fired(assisted(duel('lost', 0)), ...shotsOf(duel('lost')).slice(duel('lost', 0).match.toMove)),
  duel('long', undefined, 'sea'),
  named(pair('pair-over')),
  { ...challenge('challenge-over'), names: ['', LONG_NAMES[1]] },
  playedOn(assisted(daily('2027-01-14', 0))),
  fired(assisted(led('led-over', 0)), ...shotsOf(led('led-over', 60))),
  SAVED,
  ourTurn((moves) => duel('sonar', 4 + moves, 'sonar')),
  fired(
    newLedGame(identity('led', 'a'), 19),
    ...waterOf('a', LED_RULES)
      .slice(0, 3)
      .map((at) => cell(at, 5)),
  ),
  named(pair('pair', 6, 'standard')),
  { ...challenge('challenge', 5, 'sonar'), names: ['', LONG_NAMES[1]] },
  daily('2027-01-15', 2),
  placing('hide', 7, 'sonar', 'hide'),
);
DEVICE.games.save(SAVED);
DEVICE.changeSettings({ playerNames: LONG_NAMES });

const BACKUP = toData(BACKUP_FORMAT, DEVICE.contents());
const VETERAN = deviceWith(...firstMissions(MISSION_COUNT));
VETERAN.changeSettings({ paint: 'coral' });
const BEGINNER = deviceWith(...firstMissions(4));
BEGINNER.changeSettings({ paint: 'coral' });
const storageWith = (device, games = []) => [
  ...entriesOf(device),
  ...games.map((game) => entryFor(game)),
  ['unreadable:saved:1', '{'],
];
const placingUnder = (preset) => [placing('placing', 1, preset)];
/** A screen that shows one game of its own. */
const showing = (game, view = '') => ({ game: `${game.id}${view}`, games: [game] });
const under = (rules, moves) => showing(ourTurn((more) => duel('shown', moves + more, rules)));
const campaignScreen = (query = '') => ({
  device: VETERAN,
  query: `mode=campaign${query}`,
  shows: '.voyage h1',
});
const bigScreen = (room, shows) => ({ room, query: 'screen=1', shows });
const NAMING = [placing('naming', 0, 'mini', 'pair')];
const MANY_PUZZLES = [challenge('second', 2), challenge('third', 0)];
const NO_PAR_SENT = idOfLink({
  rules: PRESETS.mini,
  fleet: fleetFor('shown', PRESETS.mini),
  par: 0,
  attacks: [],
});
/** A replay from a link, moved to a turn by a key on its slider. */
const replayOf = (game, seeks = 'End') => ({
  link: writeReplayLink({ ...game, names: LONG_NAMES }),
  waitsFor: '.replay',
  seeks,
});
const friendsHunt = (game) =>
  writeLink({
    rules: PRESETS.mini,
    fleet: game.match.boards[1].fleet,
    par: 30,
    attacks: shotsOf(game).map(shellAt),
    isAssisted: true,
  });

const { actions, menu, terms, house, presets, hint, review } = en;
const houseRules = (...presses) => ({
  ...showing(placing('placing', 0)),
  presses: [terms.rules, actions.more, terms.house, ...presses],
});
/** A review, once its verdict is in. */
const reviewOf = (screen, ...presses) => ({ ...screen, waitsFor: '.verdict h2', presses });
const [{ handover, names }, { history }, { inside }] = [twoPlayerWords, dailyWords, ledWords];
const EXAMPLE_FIRMWARE = {
  name: 'my-own-program-with-a-very-long-name-indeed-final-2.hex',
  buffer: readFileSync('firmware/examples/bars.hex'),
};
const withHint = {
  presses: [actions.hint],
  shows: `[role=status]:has-text("${hint.try('', '').split(' ')[0]}")`,
};

/**
 * Every screen and dialog in its fullest state, by name. An entry gives its address, the games to store
 * first, the buttons that lead to it, an online game or a room to create, a file to import, and a selector that shows
 * it is ready.
 */
export const SCREENS = {
  menu: { canvas: 'drawn', shows: '.update' },
  Settings: { presses: [menu.settings] },
  restore: {
    presses: [menu.settings],
    file: { ...BACKUP, games: [...BACKUP.games, {}] },
    shows: '.holdings',
  },
  'menu, campaign': { device: BEGINNER },
  'menu, discarded': { presses: [menu.discard] },
  'menu, many games': { games: MANY_PUZZLES },
  'unfinished games': { games: MANY_PUZZLES, presses: ['\\d+ more'] },
  Friends: { presses: [menu.friends] },
  Records: { presses: [menu.records] },
  'How to play': { presses: [menu.howToPlay] },
  'start over': { presses: ['Classic'] },
  placement: { game: 'placing', games: placingUnder('mini') },
  'placement, 10×10': { game: 'placing', games: placingUnder('sea') },
  'placement, typing': { game: 'placing', games: placingUnder('standard'), presses: [actions.type] },
  rules: { game: 'placing', games: placingUnder('mini'), presses: [terms.rules] },
  'change the rules': {
    game: 'placing',
    games: placingUnder('mini'),
    presses: [terms.rules, actions.more, presets.sea.name],
  },
  'more rules': { ...showing(placing('placing', 0)), presses: [terms.rules, actions.more] },
  'house rules': houseRules(),
  'house rules, fleet': houseRules(house.pages.fleet),
  'house rules, weapons': houseRules(house.pages.play),
  'placement, undo': { ...showing(placing('placing', 1)), presses: [actions.random] },
  'placement, islands': showing(placing('placing', 3, 'house')),
  level: { game: 'placing', games: placingUnder('mini'), presses: [terms.level], shows: '.habits' },
  'hide a fleet': { game: 'hide' },
  'placement, two players': { game: 'naming', games: NAMING },
  names: { game: 'naming', games: NAMING, presses: [names.title] },
  'hand-over': { game: 'pair' },
  'side by side': { game: 'pair', presses: [handover.sideBySide.name] },
  battle: { game: 'sonar', ...withHint },
  'battle, 10×10': { game: 'saved', ...withHint },
  'battle, Arsenal': { ...under('arsenal', 6), ...withHint },
  'battle, Salvo': { ...under('salvo', 6), ...withHint },
  'battle, house rules': under('house', 2),
  'battle, weapons, typing': { ...under('arsenal', 6), presses: [actions.type] },
  'battle, weapons, two players': {
    ...showing(pair('shown', 6, 'arsenal')),
    presses: [handover.sideBySide.name],
  },
  'battle, More': { game: 'saved', opensMore: true },
  'battle, log': { game: 'saved', presses: [actions.log] },
  'battle, typing': { game: 'sonar', presses: [actions.type] },
  'battle, storage full': { game: 'sonar', isFull: true, ...withHint },
  'battle, no canvas': { game: 'sonar', canvas: 'failed', ...withHint },
  'battle, two players': { game: 'pair', presses: [handover.ready] },
  commands: { game: 'sonar', types: 'help' },
  'replace the saved game': { game: 'sonar', presses: [actions.save], shows: 'dialog' },
  daily: { game: 'daily-2027-01-15', ...withHint },
  challenge: { game: 'challenge' },
  'results, best': { game: 'best' },
  score: { game: 'best', presses: [en.battle.score], shows: 'dialog' },
  'results, assisted': { game: 'assisted' },
  'results, Admiral': { game: 'lost' },
  'results, defeat': showing(lost(harbour('shown', fleetFor('a', PRESETS.mini)))),
  'results, 10×10': { game: 'long' },
  'results, two players': { game: 'pair-over' },
  'results, challenge': { game: 'challenge-over' },
  'results, challenge won': showing({ ...challenge('shown'), id: NO_PAR_SENT, par: 49 }),
  'results, daily': { game: 'daily-2027-01-14' },
  calendar: { game: 'daily-2027-01-14', presses: [history.calendar] },
  share: { game: 'best', presses: [actions.share], shows: 'dialog' },
  'share, daily': { game: 'daily-2027-01-14', presses: [actions.share], shows: 'dialog' },
  'share, LED board': { game: 'led-over', opensMore: true, presses: [actions.share], shows: 'dialog' },
  'share, online': { onlineGame: 'over', presses: [actions.share], shows: 'dialog' },
  review: reviewOf({ game: 'lost&view=review' }),
  'review, daily': reviewOf({ game: 'daily-2027-01-14&view=review' }),
  'key moments': reviewOf({ game: 'lost&view=review' }, review.keyMoments),
  'review, answered': reviewOf({ game: 'daily-2027-01-14&view=review' }, review.keyMoments, review.showMe),
  'review, every shot': reviewOf({ game: 'long&view=review' }, review.everyShot, review.next),
  'review, Arsenal': reviewOf(
    showing(duel('shown', undefined, 'arsenal'), '&view=review'),
    review.keyMoments,
  ),
  'review, Salvo': reviewOf(showing(duel('shown', undefined, 'salvo'), '&view=review'), review.keyMoments),
  'review, two players': reviewOf({ game: 'pair-over&view=review' }),
  'review, two players’ moments': reviewOf({ game: 'pair-over&view=review' }, review.keyMoments),
  'review, LED board': reviewOf({ game: 'led-over&view=review' }),
  'a friend’s hunt': {
    link: withSenderName(friendsHunt(challenge('friend')), LONG_NAMES[0]),
    waitsFor: '.replay',
    seeks: 'End',
  },
  replay: replayOf(duel('shown', undefined, 'sonar')),
  'replay, 10×10': replayOf(duel('shown', undefined, 'sea'), 'PageUp'),
  'replay, mission': replayOf(finished(mission(8))),
  'replay, LED board': replayOf(led('shown', 60)),
  'replay, today’s puzzle': { link: replayOf(daily('2099-01-01')).link, shows: '.spoiler' },
  'LED board': { game: 'led', ...withHint },
  'LED board, storage full': { game: 'led', isFull: true, presses: [en.led.button(2)] },
  'LED board, Inside': { game: 'led', presses: [actions.inside] },
  'LED board, More': { game: 'led&view=inside', opensMore: true },
  'LED board, reveal': { game: 'led&view=inside', opensMore: true, presses: [inside.reveal] },
  'LED board, Code': { game: 'led&view=inside', presses: [inside.code], shows: '.is-lit >> nth=0' },
  workbench: {
    game: 'led&view=inside',
    file: EXAMPLE_FIRMWARE,
    shows: '.workbench [data-mark=red] >> nth=0',
  },
  'workbench, advice': {
    game: 'led&view=inside',
    file: { ...EXAMPLE_FIRMWARE, buffer: Buffer.from(hexOf(ASM.jump(-1))) },
    shows: '.problem',
  },
  'build it': { query: 'mode=build', shows: '.guide' },
  'LED board, over': { game: 'led-over' },
  'LED board, a friend’s': {
    game: 'dared',
    games: [{ ...newLedGame(identity('dared'), 19), par: 14, names: LONG_NAMES }],
  },
  campaign: campaignScreen(),
  briefing: { ...campaignScreen('&mission=23'), shows: '.goals' },
  'briefing, duel': { ...campaignScreen('&mission=24'), shows: '.goals' },
  paints: { ...campaignScreen(), device: DEVICE, presses: ['Paints'] },
  ending: { ...campaignScreen('&view=ending'), shows: '.epilogue' },
  mission: { ...showing(playedOn(mission(23), 4)), shows: '.briefing' },
  'mission, sonar': { ...showing(mission(5)), shows: '.briefing' },
  'mission, islands': { ...showing(playedOn(mission(8), 2)), shows: '.briefing' },
  'mission, ice': { ...showing(mission(14)), shows: '.briefing' },
  'mission, first': { ...showing(mission(1)), shows: '.briefing' },
  'mission, 9×9': { ...showing(playedOn(mission(20), 2)), shows: '.briefing' },
  'mission, placement': showing(newMission(12, identity('shown'))),
  'mission, duel': { ...showing(ourTurn((moves) => playedOn(mission(24), 4 + moves))), shows: '.portrait' },
  'results, mission': showing(finished(hinted(mission(2)))),
  'results, mission lost': showing(lost(mission(20))),
  'results, captain': { ...showing(finished(mission(24))), shows: '.saying' },
  'online, terms': { query: 'mode=online', shows: '.code-field' },
  'online, invited': { onlineGame: 'open', shows: '.sheet h2' },
  'online, invited to Sonar': { onlineGame: 'sonar', shows: '.topics' },
  'online, invited to weapons': { onlineGame: 'house', shows: '.topics' },
  'online, full': { onlineGame: 'full', shows: '.obstacle' },
  'online, placement': { onlineGame: 'invited', shows: '.strip' },
  'online, invitation': { onlineGame: 'invited', presses: [online.lobby.invite] },
  'online, waiting': { onlineGame: 'waiting', shows: '.strip' },
  'online, placing': { onlineGame: 'placing', shows: '.is-here' },
  'online, battle': { onlineGame: 'battle', waitsFor: '.is-here', shows: '.clock' },
  'online, away': { onlineGame: 'away', shows: '.rival:has-text("moved")' },
  'online, weapons': { onlineGame: 'armed', shows: '.arms' },
  'online, reactions': { onlineGame: 'battle', waitsFor: '.is-here', opensMore: true },
  'online, device': { onlineGame: 'battle', presses: [online.device.button] },
  'online, help': { onlineGame: 'waiting', presses: [menu.howToPlay] },
  'online, results': { onlineGame: 'over', waitsFor: '.is-here', shows: '.results' },
  'online, new rules': { onlineGame: 'new rules', shows: '.results' },
  'online, no push': { onlineGame: 'away', presses: [online.push.ask], shows: 'dialog' },
  'online, rivals': { onlineGame: 'rivals', presses: [menu.friends], shows: 'dialog .options h3' },
  'online, player': { onlineGame: 'rivals', presses: [menu.friends, 'Your player'], shows: '.avatars' },
  'online, avatar': { query: 'mode=online', presses: [online.player.avatar], shows: '.avatars' },
  'online, play again': { onlineGame: 'play again', shows: '.host' },
  'online, challenged': { onlineGame: 'challenged', shows: '.host' },
  'online, moving': { onlineGame: 'moving', shows: '.host' },
  'room, new': { query: 'mode=room', shows: '.code-field' },
  'room, join': { room: 'stranger', shows: '.host' },
  'room, lobby': { room: 'lobby', shows: '.in-lobby .settings' },
  'room, guest': { room: 'guest', shows: '.in-lobby' },
  'room, More': { room: 'lobby', opensMore: true },
  'room, invite': { room: 'lobby', opensMore: true, presses: [online.lobby.invite] },
  'room, TV': { room: 'lobby', presses: ['Big screen'] },
  'room, rules': { room: 'lobby', presses: [terms.rules, terms.moreRules] },
  'room, members': { room: 'lobby', presses: ['Members'], shows: '.member-list' },
  'room, member': { room: 'lobby', presses: ['Members', LONG_NAMES[1]], shows: 'dialog .answers' },
  'room, hunt': { room: 'hunt', shows: '.race-panel' },
  'room, weapons': { room: 'weapons', shows: '.arms' },
  'room, finished': { room: 'finished', shows: '.in-round .lanes' },
  'room, results': { room: 'results', shows: '.standings' },
  'room, podium': { room: 'podium', shows: '.podium' },
  'room, daily': { room: 'daily', query: 'tab=daily', shows: '.last-winners' },
  'room, new tournament': { room: 'four members', query: 'tab=tournament', shows: '.pairs' },
  'room, knockout': { room: 'knockout', query: 'tab=tournament', shows: '.bracket' },
  'room, all play all': { room: 'league', query: 'tab=tournament', shows: '.standings' },
  'room, decide': { room: 'league', query: 'tab=tournament', presses: ['Decide'], shows: 'dialog' },
  'room, watching': { room: 'league', query: 'tab=tournament', presses: ['Watch'], shows: '.replay' },
  'room, champion': { room: 'champion', query: 'tab=tournament', shows: '.champions' },
  'big screen, lobby': bigScreen('lobby', '.arrivals'),
  'big screen, crowd': bigScreen('crowd', '.is-crowded'),
  'big screen, round': bigScreen('hunt', '.lanes'),
  'big screen, crowded round': bigScreen('crowded hunt', '.in-pack >> nth=0'),
  'big screen, results': bigScreen('results', '.standings'),
  'big screen, podium': bigScreen('podium', '.podium'),
  'big screen, knockout': bigScreen('knockout', '.bracket'),
  'big screen, large knockout': bigScreen('large knockout', '.match-list'),
  'big screen, game': bigScreen('final', '.of-game'),
  'big screen, all play all': bigScreen('league', '.standings'),
};

/** The screens that every run checks: one of each layout, and the fullest dialogs. The long run checks all. */
export const MAIN_SCREENS = [
  ...['menu', 'Settings', 'Friends', 'Records', 'How to play', 'placement', 'rules', 'house rules'],
  ...['battle', 'battle, Arsenal', 'side by side', 'daily', 'results, best', 'share', 'review', 'replay'],
  ...['LED board', 'LED board, Inside', 'campaign', 'briefing', 'mission'],
  ...['online, invited', 'online, battle', 'online, results', 'online, rivals'],
  ...['room, lobby', 'room, hunt', 'room, results', 'big screen, round'],
].map((name) => [name, SCREENS[name]]);

/** Runs before the game's own script, and sets the device up as the last `openScreen` asked. */
function prepareDevice() {
  // An update is waiting, so that the menu has that button too.
  const registration = Object.assign(new EventTarget(), {
    waiting: Object.assign(new EventTarget(), { state: 'installed', postMessage: () => location.reload() }),
  });
  const serviceWorker = Object.assign(new EventTarget(), {
    controller: {},
    register: async () => registration,
  });
  Object.defineProperty(navigator, 'serviceWorker', { value: serviceWorker });
  // Sweeps make hundreds of presses, none of them a double tap, so the guards against those need not be waited out.
  const wait = window.setTimeout;
  window.setTimeout = (action, ms) => wait(action, ms === 400 ? 20 : ms);
  const { storage, isFull } = JSON.parse(window.name || '{}');
  window.name = '';
  if (storage) localStorage.clear();
  for (const [key, text] of storage ?? []) localStorage.setItem(`miniflota:${key}`, text);
  if (!isFull) return;
  Storage.prototype.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
}

const CANVAS_SELECTORS = { drawn: '#stage.is-ready', failed: '.outage button', pending: 'main' };

/**
 * Returns a function that opens a screen afresh, whatever the page was showing. The canvas does not affect
 * the layout and takes most of the time, so its script is left pending unless a screen asks for it.
 */
export async function screenOpener(game) {
  const { page } = game;
  const network = await page.context().newCDPSession(page);
  let [wanted, visits] = ['pending', 0];
  network.on('Fetch.requestPaused', ({ requestId, request }) => {
    const script = {
      requestId,
      responseCode: 200,
      responseHeaders: [
        { name: 'Content-Type', value: 'text/javascript' },
        { name: 'Cache-Control', value: 'no-store' },
      ],
      body: wanted === 'drawn' ? readFileSync(`dist${new URL(request.url).pathname}`, 'base64') : '',
    };
    if (wanted !== 'pending') network.send('Fetch.fulfillRequest', script).catch(() => 'the page has gone');
  });

  await network.send('Fetch.enable', { patterns: [{ urlPattern: '*/assets/stage-*' }] });
  await page.addInitScript(prepareDevice);
  const home = (await page.goto('./')).url();
  return async ({
    game: id,
    query = id && `game=${id}`,
    onlineGame: state,
    room,
    link,
    device = DEVICE,
    games,
    waitsFor = 'main',
    opensMore,
    types,
    seeks,
    presses = [],
    file,
    shows = 'main',
    isFull,
    canvas = 'pending',
  }) => {
    wanted = canvas;
    const onlineGame = room
      ? await roomIn(room, home, LONG_NAMES)
      : state && (await onlineGameIn(state, home, LONG_NAMES));
    const parameters = [`visit=${visits++}`, query, onlineGame?.query].filter(Boolean);
    // Closing a dialog or a game goes back in the history, which could overtake the next address.
    await page.waitForFunction(() => {
      const layers = document.querySelectorAll('main:not(.menu), dialog[open]').length;
      const isAtRest = Number(history.state?.isGame ?? 0) + Number(history.state?.isDialog ?? 0) <= layers;
      if (isAtRest) history.go = () => undefined;
      return isAtRest;
    });
    // `window.name` survives navigation, and this call retries if the last press is reloading the page.
    await page.waitForFunction(
      (name) => Object.assign(window, { name }).name !== '',
      JSON.stringify({ storage: [...storageWith(device, games), ...(onlineGame?.entries ?? [])], isFull }),
    );
    await page.goto(`./?${parameters.join('&')}${link ? `#${link}` : ''}`);
    await page.locator(CANVAS_SELECTORS[canvas]).waitFor();
    await page.locator(waitsFor).waitFor();
    if (seeks) await page.getByRole('slider').press(seeks);
    if (opensMore) await game.openMore();
    if (types) await game.type(types);
    for (const name of presses) await game.press(name);
    if (file)
      await page.locator('[type=file]').setInputFiles({
        name: 'file.json',
        mimeType: 'text/plain',
        buffer: Buffer.from(JSON.stringify(file)),
        ...(file.buffer && file),
      });
    await page.locator(`body:not(:has(progress)) ${shows}`).waitFor();
    await game.settled();
  };
}
