import type { ChartRoom } from '../modes/campaign/map/campaign-map.ts';
import { campaign, campaignText, loadVoyage } from '../modes/campaign/mode.ts';
import type { CampaignWishes, Host } from '../shell/mode.ts';
import type { Route } from '../shell/routing/history.ts';
import type { Doorway, Navigation } from '../shell/routing/navigation.ts';
import type { Messages } from '../ui/messages.ts';

interface Ports {
  readonly navigation: Navigation;
  readonly messages: Messages;
  readonly host: Host;
  /** Fetches the code of the campaign's own screens. */
  readonly load: () => Promise<typeof ChartRoom>;
}

export function routeTo({ mission, seed, view }: CampaignWishes): Route {
  return {
    mode: campaign.id,
    ...(mission && { mission: String(mission) }),
    ...(seed && { seed }),
    ...(view && { view }),
  };
}

function doorway(wishes: CampaignWishes, hindrance: 'loading' | 'not-loaded'): Doorway {
  return {
    kind: 'doorway',
    route: routeTo(wishes),
    hindrance,
    title: campaign.name,
    line: () => campaignText.value.doorway[hindrance],
    close: () => undefined,
  };
}

/** All of the campaign's screens that comes with the first script. */
export class CampaignDoor {
  private Room: typeof ChartRoom | undefined;

  constructor(private readonly ports: Ports) {}

  async open(wishes: CampaignWishes): Promise<void> {
    const { navigation, messages, host, load } = this.ports;
    if (!this.Room) {
      const waiting = doorway(wishes, 'loading');
      navigation.visit(() => waiting);
      [this.Room] = await Promise.all([load(), loadVoyage()]).catch(() => []);
      if (navigation.current.peek() !== waiting) return;
    }
    const room = this.Room && new this.Room(host, messages, wishes);
    navigation.visit(() => room ?? doorway(wishes, 'not-loaded'));
    room?.enter();
  }
}
