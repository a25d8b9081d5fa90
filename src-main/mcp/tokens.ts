// What lists may cost, in tokens of o200k. A server goes by estimates: the tokenizer takes longer to load than it does.

/** Measured on the lists of GitHub, Stripe and Gitea, which come to between 4.3 and 4.6. */
const BYTES_A_TOKEN = 4.4;

/** Up to here, `auto` is direct. */
export const AUTO = { tools: 40, tokens: 20_000 };

/** Characters of JSON for one schema in a list. */
export const SCHEMA_BUDGET = 32_000;

/** The most that the list of search mode costs. */
export const SEARCH_LIST = 490;

/** A tool of at most this many tokens is never folded. */
export const SMALL_TOOL = 200;

export function estimateTokens(json: string): number {
  return tokensInBytes(Buffer.byteLength(json));
}

export function tokensInBytes(bytes: number): number {
  return Math.ceil(bytes / BYTES_A_TOKEN);
}

/** A direct list that costs more than this is folded. */
export function listAllowance(tools: number): number {
  return 75_000 + 85 * tools;
}

export function autoMode(tools: number, tokens: () => number): 'direct' | 'search' {
  return tools <= AUTO.tools && tokens() <= AUTO.tokens ? 'direct' : 'search';
}

/** Gives a function that counts exactly. */
export async function tokenCounter(): Promise<(text: string) => number> {
  const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base');
  // A document may quote a special token, which is text here like any other.
  const options = { disallowedSpecial: new Set<string>() };
  // The time that a word takes grows with the square of its length.
  const pieces = (text: string): string[] => text.split(/(\p{L}{300}|[^\p{L}\p{N}]{300})/u);
  return (text) => pieces(text).reduce((sum, piece) => sum + countTokens(piece, options), 0);
}
