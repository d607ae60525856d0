// A page supplies the address that the server will call. So only the browsers' own push services are allowed.

/** Google's, Mozilla's, Apple's and Microsoft's. */
const BROWSERS_ORIGINS =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|([a-z\d-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

export class PushServices {
  /** `extraOrigins` are the ones that the operator has added. */
  constructor(private readonly extraOrigins: readonly string[]) {}

  /** The address as `fetch` reads it, or undefined if the server must not call it. */
  allowedAddress(endpoint: string): string | undefined {
    if (!URL.canParse(endpoint)) return undefined;
    const { origin, href } = new URL(endpoint);
    const isKnown = BROWSERS_ORIGINS.test(origin) || this.extraOrigins.includes(origin);
    // This also rules out a user name, and a `blob:` address, which has the origin of the address inside it.
    return isKnown && href.startsWith(`${origin}/`) ? href : undefined;
  }
}
