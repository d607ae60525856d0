/** Some words with a link to this site. */
export interface Message {
  readonly text: string;
  /** The link's query or fragment. */
  readonly address: string;
  /** On the results, this matters more than the replay. */
  readonly isMain?: boolean;
}

export const linkTo = (address: string): string => `${location.origin}${location.pathname}${address}`;

export const textOf = ({ text, address }: Message): string => `${text}\n${linkTo(address)}`;
