/** Why stored or imported data cannot be used. */
export type ReadError =
  | {
      readonly code:
        | 'empty'
        | 'too-large'
        | 'bad-encoding'
        | 'cut-short'
        | 'not-ours'
        | 'fleet-too-large'
        | 'bad-fleet'
        | 'bad-shots'
        | 'not-resumable'
        | 'unknown-mode';
    }
  | { readonly code: 'newer'; readonly version: number }
  | { readonly code: 'bad-field'; readonly field: string };

/** A document, or one part of a document, that could not be read. */
export interface UnreadablePart {
  readonly text: string;
  readonly error: ReadError;
}
