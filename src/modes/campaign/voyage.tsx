// The campaign's own screens as one file of the build, which is fetched when the campaign is opened.
import './map/map.css';

export { ChartRoom } from './map/campaign-map.ts';
export { CampaignScreen } from './map/map-screen.tsx';
