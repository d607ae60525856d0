// Classic WebDriver reports no page errors, so every browser gets the same script that collects them.
import { type Driver, inPage } from './driver.ts';

export const ERROR_COLLECTOR_SCRIPT = `
window.pageErrors = [];
const note = (...parts) => pageErrors.push(parts.join(' '));
addEventListener('error', (event) => note(event.message ?? 'Not loaded: ' + event.target.outerHTML), true);
addEventListener('unhandledrejection', (event) => note('Unhandled rejection:', event.reason));
addEventListener('securitypolicyviolation', (event) => note('Blocked:', event.violatedDirective, event.blockedURI));
// The game only warns when its picture or sound fails to start.
console.error = console.warn = note;
`;

/** Fails on anything that has gone wrong since the page was loaded. */
export async function expectNoErrors(driver: Driver): Promise<void> {
  const errors = await inPage(driver, () => (window as { pageErrors?: string[] }).pageErrors);
  if (!errors) throw new Error('The error collector did not load.');
  if (errors.length > 0) throw new Error(`The page reported: ${errors.join('; ')}`);
}
