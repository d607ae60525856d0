// The fixture is a browser's whole storage, from the release that wrote version 3 games. `means.json` holds what
// that release read from it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { presetOf } from '../../src/engine/match/presets.ts';
import { shellsOf, viewOf } from '../../src/engine/match/view.ts';
import { describeRules } from '../../src/i18n/describe-rules.ts';
import { BACKUP_FORMAT } from '../../src/storage/formats/backup-format.ts';
import { fromText, toData } from '../../src/storage/formats/envelope.ts';
import { writeGame } from '../../src/storage/formats/game-json.ts';
import { huntIn, readLink } from '../../src/storage/links/challenge-link.ts';
import { deviceWith, idsUnfinished, memoryStorage, openTab, standingsIn } from '../support/device.ts';
import { playedOn } from '../support/games.ts';

const textOf = (name) => readFileSync(`tests/fixtures/device-v3/${name}.json`, 'utf8');
const [STORAGE, MEANS, LINKS] = ['storage', 'means', 'links'].map((name) => JSON.parse(textOf(name)));
const stored = (key) => JSON.parse(STORAGE[`miniflota:${key}`]);

function fromStorage() {
  const storage = memoryStorage();
  for (const [key, text] of Object.entries(STORAGE)) storage.setItem(key, text);
  return openTab(storage);
}

function fromBackup() {
  const [tab, unreadable] = [deviceWith(), []];
  tab.restore(fromText(BACKUP_FORMAT, textOf('backup'), unreadable).value, 'replace', unreadable);
  return openTab(tab.storage);
}

describe.each([
  ['storage', fromStorage],
  ['backup', fromBackup],
])('its %s', (_, open) => {
  test('opens whole, and every game replays move for move under its own rules', () => {
    const tab = open();
    const { settings, records } = toData(BACKUP_FORMAT, tab.contents());
    expect([settings, records]).toMatchObject([stored('settings'), stored('ledger')]);
    expect([standingsIn(tab), idsUnfinished(tab), tab.games.saved.value.id]).toEqual([
      MEANS.standings,
      MEANS.unfinished,
      MEANS.saved,
    ]);
    for (const [id, events] of Object.entries(MEANS.events)) {
      const game = tab.games.find(id);
      expect([writeGame(game), game.match.events]).toEqual([stored(`game:${id}`).game, events]);
    }
    expect([tab.unreadable.value, tab.store.error.value]).toEqual([{}, null]);
  });

  test('has a Salvo game in mid-play that is still named Salvo, and is counted as Salvo', () => {
    const tab = open();
    const game = tab.games.saved.value;
    expect(describeRules(game.match.rules).name).toBe('Salvo');
    tab.games.update(playedOn(game), game);
    expect(standingsIn(openTab(tab.storage))['duel/salvo/admiral'].played).toBe(1);
  });
});

test.each(LINKS)('its link opens: $about', ({ link, means }) => {
  expect(readLink(link).value).toEqual(means);
});

test('its Salvo link is still Salvo, with full salvos', () => {
  const sent = readLink(LINKS[0].link).value;
  expect([presetOf(sent.rules), shellsOf(viewOf(huntIn(sent).value, 0))]).toEqual(['salvo', 5]);
});
