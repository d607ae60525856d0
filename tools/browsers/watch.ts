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

/** Fails on anything that has gone wrong since the page was loaded. */
export async function expectNoFaults(driver: Driver): Promise<void> {
  const faults = await inPage(driver, () => (window as { pageFaults?: string[] }).pageFaults);
  if (!faults) throw new Error('The error watch did not load.');
  if (faults.length > 0) throw new Error(`The page reported: ${faults.join('; ')}`);
}
