import { codeOf, Fault, messageOf } from '../base/fault.ts';

/** Why a request to `url` failed, as part of a sentence. */
export function causeOf(error: unknown, { host }: URL): string {
  if (error instanceof Fault) return error.message;
  const code = codeOf(error) ?? '';
  if (code === 'ECONNREFUSED')
    return `${host} refused the connection (${code}), so the API is down or has another address`;
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return `the name ${host} cannot be found (${code})`;
  if (code === 'UND_ERR_CONNECT_TIMEOUT' || /TIMEDOUT|UNREACH/.test(code)) return `${host} cannot be reached (${code})`;
  if (code === 'UND_ERR_SOCKET' || code === 'ECONNRESET' || code === 'EPIPE') return `${host} closed the connection`;
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code)) {
    return `the TLS certificate of ${host} is not trusted (${code}); a private CA goes on the connection (--ca-file FILE)`;
  }
  return `the request to ${host} failed (${messageOf(error).trim() || code})`;
}
