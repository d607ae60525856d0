import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashText } from '../../src/engine/random.ts';
import { RULE_SET_IDS } from '../../src/engine/rules.ts';
import { readLink, writeLink } from '../../src/storage/link.ts';
import { challenge, led } from '../support/records.ts';

const anyChallenge = fc
  .tuple(fc.uuid(), fc.constantFrom(...RULE_SET_IDS, 6, 19, 25), fc.nat(100), fc.boolean(), fc.boolean())
  .map(([id, game, par, isReply, isAssisted]) => {
    if (typeof game === 'number') return { game, fleet: led(id, 0).fleet, par, shots: [], isAssisted };
    const { targets, shots } = challenge(id, isReply ? undefined : 0, game);
    return { game, fleet: targets[0], par, shots, isAssisted };
  });
const holds = (...property) => fc.assert(fc.property(anyChallenge, ...property), { seed: 1, numRuns: 300 });

test('a link comes back whole, whatever a chat app adds to it', () => {
  holds((sent) => {
    for (const tail of ['', '.', ')', '?utm_source=chat', '&fbclid=abc123', '%20']) {
      expect(readLink(writeLink(sent) + tail).value).toEqual(sent);
    }
    expect(readLink(writeLink(sent).toUpperCase()).value).toEqual(sent);
  });
});

test('cut anywhere, it is known to be cut short', () => {
  holds((sent) => {
    const link = writeLink(sent);
    for (let end = 2; end < link.length; end++)
      expect(readLink(`${link.slice(0, end)}…`).refusal).toBe('cut-short');
  });
});

test('with any one digit changed, it is refused', () => {
  holds(fc.nat(), fc.integer({ min: 1, max: 15 }), (sent, place, shift) => {
    const link = writeLink(sent);
    const at = 4 + (place % (link.length - 4));
    const digit = ((Number.parseInt(link[at], 16) + shift) % 16).toString(16);
    expect(readLink(link.slice(0, at) + digit + link.slice(at + 1)).ok).toBe(false);
  });
});

test('a sound checksum does not excuse a fleet or a hunt that breaks the rules', () => {
  const { targets, shots } = challenge('id');
  const sent = { game: 'mini', fleet: targets[0], par: 5, shots: [], isAssisted: false };
  const faulty = [
    { fleet: [[0, 1], [2], [20]] },
    { fleet: [[6, 7], [20], [40]] },
    { fleet: [[0, 1]] },
    { shots: shots.slice(1, -1) },
  ];
  for (const fault of faulty) expect(readLink(writeLink({ ...sent, ...fault })).refusal).toBe('damaged');
});

test('a newer or an oversized link is named as such', () => {
  expect(readLink('mf2x00').refusal).toBe('newer');
  expect(readLink(`mf1x${'0'.repeat(4096)}`).refusal).toBe('too-long');
});

test('the hash that checksums and seeds rest on never changes', () => {
  expect(hashText('Miniflota')).toBe(-62596240);
});
