import type { JSX } from 'preact';
import { today } from '../../app/platform.ts';
import type { PlayedRecord } from '../../engine/game.ts';
import { categoryOf, dailyStreak, type Standing, summaryOf } from '../../engine/records.ts';
import { nameOfCategory } from '../../i18n/describe.ts';
import { formatNumber, words } from '../../i18n/words.ts';
import { useApp } from '../context.ts';
import { Options } from '../parts/options.tsx';
import { Dialog } from './dialog.tsx';

function figuresOf({ kind, played, wins, streak, bestStreak, stars, best }: Standing): [string, string][] {
  const { records, led, progress } = words.value;
  if (kind === 'pair') return [[records.played, String(played)]];
  const bestText = best && (kind === 'led' ? progress.shots(best.shots) : formatNumber(best.score));
  return [
    [records.wins, led.outOf(wins, played)],
    [records.streak, `${streak} / ${bestStreak}`],
    ...(kind === 'led' ? [] : [[records.stars, String(stars)] as [string, string]]),
    [records.best, bestText ?? '–'],
  ];
}

function tell(game: PlayedRecord): { name: string; about: string } {
  const { status, results, progress, pair } = words.value;
  const { isWin, shots, stars } = summaryOf(game);
  const outcome = game.kind === 'pair' ? pair.player(isWin ? 1 : 2) : isWin ? status.victory : status.defeat;
  const parts = [game.par ? results.againstPar(shots, game.par) : `${outcome} · ${progress.shots(shots)}`];
  if (game.kind !== 'pair' && stars > 0) parts.push(results.stars(stars));
  if (game.hints.length > 0) parts.push(results.assisted);
  return { name: nameOfCategory(categoryOf(game)), about: parts.join(' · ') };
}

export function RecordsDialog(): JSX.Element {
  const { games, table } = useApp();
  const { menu, records: text } = words.value;
  const records = games.records();
  const review = (id: string): void => {
    const game = records.games.find((each) => each.id === id);
    if (game) table.review(game);
  };
  return (
    <Dialog title={menu.records}>
      {records.games.length === 0 && <p>{text.none}</p>}
      {records.daily && <p>{text.daily(dailyStreak(records, today()), records.daily.bestStreak)}</p>}
      {records.standings.map((standing) => (
        <section key={nameOfCategory(standing)} class="standing">
          <h3>{nameOfCategory(standing)}</h3>
          <dl>
            {figuresOf(standing).map(([name, value]) => (
              <div key={name}>
                <dt class="caption">{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      {records.games.length > 0 && <h3 class="caption">{text.recent}</h3>}
      <Options
        ids={records.games.map(({ id }) => id)}
        texts={Object.fromEntries(records.games.map((game) => [game.id, tell(game)]))}
        onChoose={review}
      />
    </Dialog>
  );
}
