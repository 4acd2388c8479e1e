import { unescape } from 'node:querystring';

const REDACTED = 'REDACTED';

/** Found anywhere in a name, once its case and punctuation are gone. */
const SECRET_PART =
  /token|secret|passw|passcode|passphrase|credential|signature|session|assertion|verifier|bearer|jwt|saml|hmac|(?:api|access|auth|private)key|(?:auth|authorization|verification|reset|device)code|^code$/;
/** Too short to look for inside other words: `author` and `keyword` are no secrets. */
const SECRET_WORD = /^(?:auth|authorization|key|otp|pass|pin|pwd|sas|sid|sig|ssn|ticket)$/;
const WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;

function looksSecret(name: string): boolean {
  const words = (name.match(WORD) ?? []).map((word) => word.toLowerCase());
  return SECRET_PART.test(words.join('')) || words.some((word) => SECRET_WORD.test(word));
}

/** `Tags[0]` and ` tags` both give `tags`. */
function baseName(name: string): string {
  return name.split('[', 1)[0]!.trim().toLowerCase();
}

/** Builds the function that takes a query, without its "?", and replaces each value that may not be shown. */
export function createQueryRedactor(
  keep: boolean | readonly string[],
  redact: readonly string[],
): (query: string) => string {
  const kept = new Set(typeof keep === 'boolean' ? [] : keep.map(baseName));
  const redacted = new Set(redact.map(baseName));

  function isSecret(name: string): boolean {
    return looksSecret(name) || name.split(/[[\]]/).some((part) => redacted.has(baseName(part)));
  }

  function mayShow(pair: string): boolean {
    const [name = '', ...rest] = unescape(pair.replaceAll('+', ' ')).split('=');
    if ((keep !== true && !kept.has(baseName(name))) || isSecret(name)) return false;
    // A value may hold parameters of its own, as in `next=/login?token=...`.
    return !rest.slice(0, -1).some((text) => isSecret(text.split(/[?&;#]/).at(-1)!));
  }

  function redactPair(pair: string): string {
    if (pair === '' || (keep !== false && mayShow(pair))) return pair;
    // With no "=" the whole of it may be a token, and so may base64 text that ends in its padding.
    const equals = pair.indexOf('=');
    const isBase64 = equals >= 20 && /^=+$/.test(pair.slice(equals));
    return isBase64 ? REDACTED : pair.slice(0, equals + 1) + REDACTED;
  }

  return (query) => query.split('&').map(redactPair).join('&');
}
