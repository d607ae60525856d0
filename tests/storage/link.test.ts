import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attackIn, shellAt } from '../../src/engine/board/attacks.ts';
import { withFullFirstSalvo } from '../../src/engine/board/rules.ts';
import { isLedRules, ledRules } from '../../src/engine/led/led-board.ts';
import { PRESET_IDS, PRESETS, presetOf, RULES_IDS } from '../../src/engine/match/presets.ts';
import { shellsOf, viewOf } from '../../src/engine/match/view.ts';
import { hashText } from '../../src/engine/random.ts';
import { writeHunt, writeRules } from '../../src/storage/links/challenge-bytes.ts';
import { encodeLink, huntIn, readLink, writeLink } from '../../src/storage/links/challenge-link.ts';
import { fragmentOf } from '../../src/storage/links/pasted-text.ts';
import { challenge, led } from '../support/games.ts';
import { trials } from '../support/trial-count.ts';

const attacksOf = ({ match }) => match.boards[1].chart.reports.map(attackIn);

const anyChallenge = fc
  .tuple(fc.uuid(), fc.constantFrom(...RULES_IDS, 6, 19, 25), fc.nat(100), fc.boolean(), fc.boolean())
  .map(([id, game, par, isReply, isAssisted]) => {
    const hunt = typeof game === 'number' ? led(id, 0) : challenge(id, isReply ? undefined : 0, game);
    return {
      rules: typeof game === 'number' ? ledRules(game) : withFullFirstSalvo(hunt.match.rules),
      fleet: hunt.match.boards[1].fleet,
      par,
      attacks: attacksOf(hunt),
      isAssisted,
    };
  });
const forAnyChallenge = (...property) =>
  fc.assert(fc.property(anyChallenge, ...property), { seed: 1, numRuns: trials(300) });

test('a link is read correctly, whatever a chat app adds to it', () => {
  forAnyChallenge((sent) => {
    for (const tail of ['', '.', ')', '?utm_source=chat', '&fbclid=abc123', '%20']) {
      expect(readLink(writeLink(sent) + tail).value).toEqual(sent);
    }
    expect(readLink(writeLink(sent).toUpperCase()).value).toEqual(sent);
  });
});

test('a link is read correctly wherever an email or a chat app wraps it', () => {
  const breaks = fc.constantFrom(
    '\n',
    '\r\n',
    '\r\n> ',
    ' ',
    '\u200b',
    '\u00ad',
    '\u2060',
    '\ufeff',
    '\u200e',
  );
  forAnyChallenge(fc.nat(), breaks, (sent, place, wrap) => {
    const link = writeLink(sent);
    const at = place % link.length;
    const hash = `#${link.slice(0, at)}${encodeURIComponent(wrap)}${link.slice(at)}%`;
    expect(readLink(fragmentOf(hash)).value).toEqual(sent);
  });
});

test('a link that is cut anywhere is refused as cut short', () => {
  forAnyChallenge((sent) => {
    const link = writeLink(sent);
    for (let end = 2; end < link.length; end++)
      expect(readLink(`${link.slice(0, end)}…`).refusal).toBe('cut-short');
  });
});

test('a link with any one digit changed is refused', () => {
  forAnyChallenge(fc.nat(), fc.integer({ min: 1, max: 15 }), (sent, place, shift) => {
    const link = writeLink(sent);
    const at = 4 + (place % (link.length - 4));
    const digit = ((Number.parseInt(link[at], 16) + shift) % 16).toString(16);
    expect(readLink(link.slice(0, at) + digit + link.slice(at + 1)).ok).toBe(false);
  });
});

test('an illegal fleet or hunt is refused, even with a valid checksum', () => {
  const hunt = challenge('id');
  const sent = {
    rules: PRESETS.mini,
    fleet: hunt.match.boards[1].fleet,
    par: 5,
    attacks: [],
    isAssisted: false,
  };
  const faulty = [
    { fleet: [[0, 1], [2], [20]] },
    { fleet: [[6, 7], [20], [40]] },
    { fleet: [[0, 1]] },
    { attacks: attacksOf(hunt).slice(1, -1) },
    { attacks: [{ type: 'radar', cell: 0 }, ...attacksOf(hunt)] },
    { rules: { ...PRESETS.mini, land: [hunt.match.boards[1].fleet[0][0]] } },
  ];
  for (const error of faulty) expect(readLink(writeLink({ ...sent, ...error })).refusal).toBe('damaged');
});

const challengeOf = ({ match }) => ({
  rules: match.rules,
  fleet: match.boards[1].fleet,
  par: 5,
  attacks: [],
  isAssisted: false,
});
const reopened = (game) => readLink(writeLink(challengeOf(game))).value;

test.each(PRESET_IDS)('the rules in a link are still recognised as %s', (preset) => {
  expect(presetOf(reopened(challenge('id', 0, preset)).rules)).toBe(preset);
});

test('a hunt from a Salvo link starts with a full salvo', () => {
  expect(shellsOf(viewOf(huntIn(reopened(challenge('id', 0, 'salvo'))).value, 0))).toBe(5);
});

test('a link to the LED board is still recognised as one, and hides sinkings', () => {
  const received = reopened(led('id', 0));
  const [cell] = received.fleet.at(-1);
  const hunt = huntIn({ ...received, attacks: [shellAt(cell)] }).value;
  expect([isLedRules(received.rules), hunt.boards[1].chart.marks[cell]]).toEqual([true, 'hit']);
});

test.each([
  [16, 'damaged'],
  [32, 'damaged'],
  [48, 'damaged'],
  [64, 'newer'],
])('Mini with the switch bits %i is refused as %s', (bits, refusal) => {
  const mini = challengeOf(challenge('id', 0));
  const bytes = [...writeRules(mini.rules).with(1, bits), ...writeHunt(mini)];
  expect(readLink(encodeLink(2, bytes)).refusal).toBe(refusal);
});

test('a newer or an oversized link is refused with that reason', () => {
  expect(readLink('mf3x00').refusal).toBe('newer');
  expect(readLink(`mf1x${'0'.repeat(4096)}`).refusal).toBe('too-long');
});

test('the hash that checksums and seeds depend on never changes', () => {
  expect(hashText('Miniflota')).toBe(-62596240);
});
