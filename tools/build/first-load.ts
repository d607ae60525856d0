// Two ways to shorten a first visit.
import type { Plugin } from 'vite';

/** The scripts that stand between a visitor and the first screen of a game. */
const FIRST_SCRIPTS = /^assets\/(index|games|stage)-.*\.js$/;

/**
 * Chromium compiles a script with this first line on another thread, as it downloads. Otherwise it compiles each
 * function on the main thread, when that is first called.
 */
export function compileEarly(): Plugin {
  return {
    name: 'compile-early',
    apply: 'build',
    generateBundle: {
      // Vite puts a line of its own first, after any banner has been added.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && FIRST_SCRIPTS.test(file.fileName))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}

/** What every screen but the menu needs. */
const GAME_FILES = /^assets\/(games|stage|rolldown-runtime)-.*\.(js|css)$/;

/** Lists those files in the page's template, which its inline script uses if the address leads past the menu. */
export function listGameFiles(): Plugin {
  const linkTo = (file: string): string =>
    `<link ${file.endsWith('.js') ? 'rel="modulepreload"' : 'rel="preload" as="style"'} crossorigin href="./${file}">`;
  return {
    name: 'list-game-files',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const links = Object.keys(bundle)
        .filter((file) => GAME_FILES.test(file))
        .map(linkTo);
      return html.replace('<template id="game-files">', `$&${links.join('')}`);
    },
  };
}
