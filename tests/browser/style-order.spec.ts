// Each component imports its own style sheet, so the order of the sheets follows the import graph and can change.
import { readdirSync } from 'node:fs';
import Specificity from '@bramus/specificity';
import { bundle, Features } from 'lightningcss';
import { expect, test, WITHOUT_WEBGL } from './game.ts';
import { MAIN_SCREENS, SCREENS, screenOpener } from './screens.ts';

test.use(WITHOUT_WEBGL);

/** All but the base styles, which always come first. */
const SHEETS = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.css') && !/^ui.styles/.test(path))
  .map((path) => {
    const include = Features.Nesting | Features.CustomMediaQueries;
    return [path, String(bundle({ filename: `src/${path}`, drafts: { customMedia: true }, include }).code)];
  });

/** Every rule, under whatever media query, with its declarations as longhands. */
function rulesIn(sheets) {
  const flatten = (rule) => (rule.selectorText ? rule : [...(rule.cssRules ?? [])].flatMap(flatten));
  return sheets.flatMap(([file, css]) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    return flatten(sheet).map(({ selectorText, style }) => ({
      file,
      selectorText,
      // A shorthand that holds a variable gives its longhands no value.
      values: [...style].map((name) => [name, style.getPropertyValue(name) || style.cssText]),
    }));
  });
}

/** The pairs of rules from different files that give an element different values with the same specificity. */
function tiesOnPage(rules) {
  const [seen, ties] = [new Map(), []];
  for (const rule of rules) {
    const [selector, part = ''] = rule.selector
      .replace(/:(hover|active|focus-visible)/g, ':where(*)')
      .split(/::?(?=before|after|backdrop|placeholder)/);
    for (const element of document.querySelectorAll(selector.replace(/[ >]$/, '$& *'))) {
      if (!seen.has(element)) seen.set(element, new Map());
      for (const [name, value] of rule.values) {
        const key = `${part} ${name} ${rule.specificity}`;
        const earlier = seen.get(element).get(key) ?? [];
        for (const other of earlier.filter((each) => each.file !== rule.file && each.value !== value))
          ties.push(`${other.file} "${other.selector}" and ${rule.file} "${rule.selector}": ${name}`);
        seen.get(element).set(key, [...earlier, { ...rule, value }]);
      }
    }
  }
  return [...new Set(ties)];
}

for (const [title, screens] of [
  [
    'the main screens',
    MAIN_SCREENS.filter(([name]) => /^(menu|placement|battle|results, best|LED board)$/.test(name)),
  ],
  ['any screen @long', Object.entries(SCREENS)],
])
  test(`no style depends on the order of the sheets, on ${title}`, async ({ game, page }) => {
    const open = await screenOpener(game);
    const rules = (await page.evaluate(rulesIn, SHEETS)).flatMap(({ selectorText, ...rule }) =>
      Specificity.calculate(selectorText).map((each) => ({
        ...rule,
        selector: each.selectorString(),
        specificity: each.toString(),
      })),
    );
    const ties = new Set();
    for (const [, screen] of screens) {
      await open(screen);
      await page.locator('.is-plain, #stage.is-ready').first().waitFor();
      for (const tie of await page.evaluate(tiesOnPage, rules)) ties.add(tie);
    }
    expect([...ties].sort()).toEqual([]);
  });
