// Model-translated.
import type en from './en.ts';

export default {
  name: 'Ascunde o flotă',
  about: 'Așază-ți navele și trimite un link, ca un prieten să le caute.',
  advice: 'Ascunde-o, ca s-o caute un prieten',
  send: 'Distribuie flota',
  dare: 'Am ascuns o flotă în Miniflota. O găsești?',
} satisfies typeof en;
