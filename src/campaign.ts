// The campaign's own screens as one file of the build, which is fetched when the campaign is opened.
import './ui/styles/campaign.css';

export { ChartRoom } from './app/chart-room.ts';
export { CampaignScreen } from './ui/campaign/campaign-screen.tsx';
