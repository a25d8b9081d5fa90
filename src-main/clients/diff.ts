import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { looksLikeSecret } from '../secrets/secret.ts';
import { MASK } from '../tools/result/redact.ts';
import { CREDENTIAL_NAME } from '../upstream/holds-credential.ts';

/** A key, and the quoted text that it is set to, in JSON or TOML. */
const PAIR = /(?:["']?([\w-]+)["']?\s*[:=]\s*)?("(?:[^"\\\n]|\\.)*"|'[^'\n]*')/g;

/** A unified diff with no lines of context, as those are other servers' entries, and often hold their keys. */
export function diffOf(path: string, before = '', after = ''): string {
  if (before === after) return '';
  const options = { context: 0, headerOptions: FILE_HEADERS_ONLY };
  const patch = createTwoFilesPatch(path, path, before, after, undefined, undefined, options);
  return patch.trimEnd().replace(PAIR, (pair, key: string | undefined, quoted: string) => {
    if (quoted.includes('${') || key === 'bearer_token_env_var') return pair;
    const isSecret = CREDENTIAL_NAME.test(key ?? '') || (looksLikeSecret(quoted) && !/[/\\]/.test(quoted));
    return isSecret ? `${pair.slice(0, -quoted.length)}"${MASK}"` : pair;
  });
}
