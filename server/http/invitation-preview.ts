// A chat app shows a link by reading the tags of its page, and runs no script. So the server fills them in.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import escapeHtml from 'escape-html';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { presetOf } from '../../src/engine/match/presets.ts';
import { codeIn } from '../../src/protocol/game-codes.ts';
import { SitePath } from '../../src/protocol/requests.ts';
import { nameOf, type OnlineGame } from '../games/online-game.ts';
import type { OnlineServer } from '../online-server.ts';
import { networkOf } from '../rate-limits.ts';
import { wordsIn } from '../words/index.ts';

const INVITATION_PAGE = /^\/(index\.html)?\?/;
const MAX_QUERY_LENGTH = 500;

/**
 * The site's public address. Its host comes from the request and never from a player, who could otherwise put any
 * picture under our links. A proxy that does not name its sub-path leaves that to the page that invited.
 */
function siteOf(
  { protocol, host, headers }: FastifyRequest,
  sitePath: string | null | undefined,
): string | undefined {
  const prefix = `${headers['x-forwarded-prefix']}`.replace(/\/?$/, '/');
  const site = `${protocol}://${host}${v.is(SitePath, prefix) ? prefix : (sitePath ?? '/')}`;
  return URL.canParse(site) ? new URL(site).href : undefined;
}

function textsOf({ seats, match, language }: OnlineGame): Record<string, string> {
  const { invitation, presets } = wordsIn(language).rules;
  const id = presetOf(match.rules);
  const preset = id && presets[id];
  return {
    'og:title': invitation.title(nameOf(seats[0]), preset?.name),
    'og:description': [preset?.about, invitation.about].filter(Boolean).join(' '),
  };
}

interface Preview {
  readonly texts: Record<string, string>;
  readonly sitePath: string | null;
}

async function previewOf(
  online: OnlineServer,
  parameter: 'join' | 'room',
  code: string,
  ip: string,
): Promise<Preview | undefined> {
  if (parameter === 'join') {
    const game = await online.findInvitation(code, ip);
    return game && { texts: textsOf(game), sitePath: game.sitePath };
  }
  const room = await online.findRoom(code, ip);
  if (!room || room.isClosed) return undefined;
  const { invitation } = wordsIn(room.language).rules;
  return {
    texts: { 'og:title': invitation.room(room.name), 'og:description': invitation.about },
    sitePath: room.sitePath,
  };
}

function withTags(page: string, tags: Readonly<Record<string, string>>): string {
  return page.replace(/<meta property="(og:\w+)" content="[^"]*"/g, (tag, property: string) =>
    tags[property] === undefined
      ? tag
      : `<meta property="${property}" content="${escapeHtml(tags[property])}"`,
  );
}

/** Answers `?join=CODE` and `?room=CODE` with the game's page. Unless the invitation is open, its tags keep their usual words. */
export function addInvitationPreviews(site: FastifyInstance, root: string, online: OnlineServer): void {
  site.addHook('onRequest', async (request, reply) => {
    const { method, url, ip } = request;
    const isPage = (method === 'GET' || method === 'HEAD') && INVITATION_PAGE.test(url);
    const code = isPage && codeIn(url.slice(0, MAX_QUERY_LENGTH));
    if (!code) return undefined;
    const parameter = /[?&]room=/i.test(url) ? 'room' : 'join';
    const [page, preview] = await Promise.all([
      readFile(join(root, 'index.html'), 'utf8'),
      previewOf(online, parameter, code, networkOf(ip)),
    ]);
    const address = siteOf(request, preview?.sitePath);
    const tags = {
      ...preview?.texts,
      ...(address && { 'og:url': `${address}?${parameter}=${code}`, 'og:image': `${address}preview.jpg` }),
    };
    return reply
      .header('Cache-Control', 'no-store')
      .type('text/html; charset=utf-8')
      .send(withTags(page, tags));
  });
}
