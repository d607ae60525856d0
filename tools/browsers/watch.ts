// Classic WebDriver reports no page errors, so every browser gets the same script that collects them.
import { type Driver, inPage } from './driver.ts';

export const WATCH_SCRIPT = `
window.pageFaults = [];
const note = (...parts) => pageFaults.push(parts.join(' '));
addEventListener('error', (event) => note(event.message ?? 'Not loaded: ' + event.target.outerHTML), true);
addEventListener('unhandledrejection', (event) => note('Unhandled rejection:', event.reason));
addEventListener('securitypolicyviolation', (event) => note('Blocked:', event.violatedDirective, event.blockedURI));
// The game only warns when its picture or sound fails to start.
console.error = console.warn = note;
`;

/** What has gone wrong since the page was loaded. */
export function faultsOf(driver: Driver): Promise<string[]> {
  return inPage(
    driver,
    (): string[] => (window as { pageFaults?: string[] }).pageFaults ?? ['The error watch did not load.'],
  );
}
