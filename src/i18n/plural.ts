type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** Makes phrases that agree with a number in one language. `#` stands for the number. */
export function counter(language: string): (forms: Forms) => (amount: number) => string {
  const rules = new Intl.PluralRules(language);
  return (forms) => (amount) => (forms[rules.select(amount)] ?? forms.other).replace('#', String(amount));
}
