/** The key code of any press that an input method has taken. */
const IME_KEY_CODE = 229;

/**
 * Whether an input method has used this key, for example Enter to confirm a candidate. Safari ends the
 * composition before it reports that Enter, so there only the key code shows it.
 */
export function isImeKey({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === IME_KEY_CODE;
}
