import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { routeTo } from '../../../app/campaign-door.ts';
import { required } from '../../../engine/result.ts';
import type { Rules } from '../../../engine/sea/rules.ts';
import { PAINTS, type Paint, type Scenery } from '../../../game/canvas/scenery.ts';
import type { CampaignWishes, Character, Host } from '../../../shell/mode.ts';
import type { Route } from '../../../shell/routing/history.ts';
import type { Messages } from '../../../ui/messages.ts';
import { CHAPTERS, pictureOf } from '../chapters.ts';
import { begin, captainOf, story } from '../missions/mission-session.tsx';
import { missionAt, nameOfMission } from '../missions/new-mission.ts';
import { campaignText } from '../mode.ts';
import {
  CHAPTER_LENGTH,
  chapterOf,
  isOpen,
  MISSION_COUNT,
  MOST_STARS,
  type Progress,
  progressIn,
} from '../progress.ts';

/** A mission as the chart and its briefing show it. */
export interface Stop {
  readonly number: number;
  readonly title: string;
  readonly briefing: string;
  /** In shares of the chart's side. */
  readonly x: number;
  readonly y: number;
  readonly stars: number;
  readonly isOpen: boolean;
  readonly rules: Rules;
  readonly starTurns: readonly [number, number];
  readonly captain: Character | undefined;
}

const CHART_SIDE = 400;

/** The campaign between missions: its chart, a briefing, the paints, and the ending. */
export class ChartRoom {
  readonly kind = 'chart-room';
  readonly text = story;
  readonly chapterCount = CHAPTERS.length;
  readonly mostStars = MOST_STARS;
  readonly homecoming = pictureOf('homecoming');
  readonly progress: ReadonlySignal<Progress> = computed(() => progressIn(this.host.records.value));
  /** From 0. */
  readonly chapter: Signal<number>;
  readonly showsEnding = signal(false);
  /** The mission whose briefing is open. */
  readonly briefed: ReadonlySignal<Stop | undefined> = computed(() => {
    const dialog = this.messages.dialog.value;
    return dialog?.name === 'briefing' ? this.stopAt(dialog.mission) : undefined;
  });

  constructor(
    private readonly host: Host,
    private readonly messages: Messages,
    private readonly wishes: CampaignWishes,
  ) {
    this.chapter = signal(chapterOf(this.progress.peek().next ?? MISSION_COUNT));
  }

  get route(): Route {
    const mission = this.briefed.value?.number;
    return routeTo(this.showsEnding.value ? { view: 'ending' } : { mission, seed: this.seedFor(mission) });
  }

  get scenery(): Scenery | undefined {
    return CHAPTERS[this.showsEnding.value ? 0 : this.chapter.value]?.scenery;
  }

  get picture(): string {
    return pictureOf(`chart-${this.chapter.value + 1}`);
  }

  get stops(): Stop[] {
    return Array.from({ length: CHAPTER_LENGTH }, (_, index) =>
      this.stopAt(this.chapter.value * CHAPTER_LENGTH + index + 1),
    );
  }

  get farewells(): (Character & { readonly farewell: string })[] {
    return story.value.captains.map(({ says }, chapter) => ({
      ...captainOf(chapter),
      farewell: says.farewell,
    }));
  }

  /** The words that the menu and the results share with these screens. */
  get labels(): (typeof campaignText)['value'] {
    return campaignText.value;
  }

  /** To be called once it is on show, since that closes every dialog. */
  enter(): void {
    const { mission, view } = this.wishes;
    if (view === 'ending') this.sailHome();
    else if (mission) this.brief(mission);
  }

  brief(mission: number): void {
    const progress = this.progress.value;
    if (!isOpen(progress, mission)) {
      this.messages.warn(story.value.chart.winFirst(mission, progress.next ?? mission - 1));
      return;
    }
    this.chapter.value = chapterOf(mission);
    this.messages.show({ name: 'briefing', mission });
  }

  begin(mission: number): void {
    begin(this.host, mission, this.seedFor(mission));
  }

  sailHome(): void {
    if (this.progress.value.stars.at(-1)) this.showsEnding.value = true;
    else this.messages.warn(story.value.ending.locked);
  }

  paintFleet(paint: Paint): void {
    const { short, names } = story.value.paints;
    const missing = PAINTS[paint].stars - this.progress.value.total;
    this.messages.dismissNotice();
    if (missing > 0) this.messages.warn(short(names[paint], missing));
    else this.host.remember({ paint });
  }

  close(): void {}

  /** An address's seed is for the mission that it names. */
  private seedFor(mission: number | undefined): string | undefined {
    return mission === this.wishes.mission ? this.wishes.seed : undefined;
  }

  private stopAt(number: number): Stop {
    const { rules, starTurns, captain } = missionAt(number);
    const [title, briefing] = story.value.missions[nameOfMission(number)];
    const [x, y] = required(CHAPTERS[chapterOf(number)]?.stops[(number - 1) % CHAPTER_LENGTH], 'stop');
    return {
      ...{ number, title, briefing, rules, starTurns },
      x: x / CHART_SIDE,
      y: y / CHART_SIDE,
      stars: this.progress.value.stars[number - 1] ?? 0,
      isOpen: isOpen(this.progress.value, number),
      captain: captain && captainOf(chapterOf(number)),
    };
  }
}
