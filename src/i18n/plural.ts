type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** Returns a factory of phrases that agree with a number in one language. `#` stands for the number. */
export function counter(language: string): (forms: Forms) => (amount: number) => string {
  // Created on first use, because loading the locale data would delay the menu.
  let rules: Intl.PluralRules | undefined;
  return (forms) => (amount) => {
    rules ??= new Intl.PluralRules(language);
    return (forms[rules.select(amount)] ?? forms.other).replace('#', String(amount));
  };
}
