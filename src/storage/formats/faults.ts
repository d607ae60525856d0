/** Why stored or imported data cannot be used. */
export type Fault =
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
export interface Damage {
  readonly text: string;
  readonly fault: Fault;
}
