import { expect, test } from 'vitest';
import { newHunt } from '../../src/storage/games/new-game.ts';
import { idOfLink, lacksSendersPar } from '../../src/storage/links/challenge-id.ts';
import { readLink, writeLink } from '../../src/storage/links/challenge-link.ts';

/** Links that release 1.1.0 wrote, with the game ids that it gave them. These must never change. */
const RELEASED = [
  ['Mini', 'link-1xjzjl7', 'mf1x057cbf060a9cf86bae1d'],
  ['Sonar', 'link-cc9wif', 'mf1x053f9d150c78d43d8c7b'],
  ['Standard', 'link-1hzjid3', 'mf1x0735a1bcfa9421274ceddd9c'],
  ['Sea', 'link-1e7tjxn', 'mf1x0cad75f216dee19ceb6b4fc04cfaa1ac73'],
  ['Arsenal', 'link-1yx14o9', 'mf1x052194518dd4097aa52a'],
  ['Salvo', 'link-1nlg9ju', 'mf1x07cc39aeff5aa830ad713875'],
  ['house rules', 'link-wn354m', 'mf2x014860ab5dd621dbdc66ce802410d39c4aac2983d748556b1d1'],
  ['the LED board', 'link-1rrfrr6', 'mf1x068b644b1c87890a369f8b'],
  ['the LED board with 6 attempts', 'link-1pebpur', 'mf1x06b86f71b3d8e2b5c05952'],
  ['a reply on the LED board', 'link-1u8d9gk', 'mf1x0c6c9b645ca7e562c779788b5ea41c34db'],
  ['a reply with hints', 'link-1v7zln9', 'mf1x094da222783012bdb34f1f7798b4'],
  ['an Arsenal reply without weapons', 'link-1bxf96m', 'mf1x0c5a68c30bd5ef67d8881a3cf042b4f077'],
  [
    'an Arsenal reply with a radar',
    'link-12n1bdp',
    'mf2x018ceb4028295ad21994505b41faee1fd71288f077985157242a2c3382b',
  ],
  [
    'a Salvo reply',
    'link-ddwjr',
    'mf2x0360c594e54522320c3f7d6e1f9d7ef42f9d64f958f85df8972df5b4ce136316308268a4e76e144e72201092d27bef4b13850381602b6fcdb24dab2',
  ],
  ['a challenge that is stored in the device-v3 fixture', 'link-10bzld7', 'mf1x07ed7318da07e462e63ad556'],
];

test.each(RELEASED)('%s has the id %s, from its old link and from a new one', (_, id, oldLink) => {
  const challenge = readLink(oldLink).value;
  const newLink = writeLink(challenge);
  expect(newLink).toMatch(/^mf2x/);
  expect(readLink(newLink).value).toStrictEqual(challenge);
  expect([idOfLink(challenge), idOfLink(readLink(newLink).value)]).toEqual([id, id]);
});

test.each(RELEASED)('a stored game of %s still knows whether its link had a par', (_, id, link) => {
  const { rules, fleet, par } = readLink(link).value;
  expect(lacksSendersPar(newHunt({ id, mode: 'challenge', par: par || 20 }, rules, fleet))).toBe(par === 0);
});
