/** Why stored or imported data cannot be used. */
export type Fault =
  | {
      readonly code:
        | 'empty'
        | 'too-large'
        | 'cut-short'
        | 'not-ours'
        | 'bad-fleet'
        | 'bad-shots'
        | 'not-resumable';
    }
  | { readonly code: 'newer'; readonly version: number }
  | { readonly code: 'bad-field'; readonly field: string };
