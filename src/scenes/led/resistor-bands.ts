const DIGITS = [
  'black',
  'brown',
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'violet',
  'grey',
  'white',
] as const;

export type Band = (typeof DIGITS)[number] | 'gold';

/** The four colour bands of a 5% resistor: two digits, the number of zeros, and gold. */
export function bandsOf(ohms: number): Band[] {
  const digits = [...String(ohms)].map(Number);
  return [...[...digits.slice(0, 2), digits.length - 2].flatMap((digit) => DIGITS[digit] ?? []), 'gold'];
}
