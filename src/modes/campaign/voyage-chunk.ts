// The campaign's screens, story and art are a download of their own, which the build names after this file.
export { open } from './map/map-screen.tsx';
export { setUp } from './missions/mission-setup.tsx';
