/** What a model should do about a status outside 2xx. */
export function adviceFor(status: number, isWrite: boolean): string {
  if (status < 400)
    return status === 304 ? 'Nothing has changed since the version given.' : 'The redirect was not followed.';
  if (status === 401)
    return "The connection's credential is missing or refused. No argument can fix that: tell the person.";
  if (status === 403)
    return 'The credential does not allow this, or a rate limit is reached. Do not repeat the call as it is.';
  if (status === 404 || status === 410)
    return 'Check the identifiers in the arguments; a list or search tool may find the right ones.';
  if (status === 409 || status === 412) return 'Read the current state, then decide whether to call again.';
  if (status === 429) return 'Wait before calling again.';
  if (status === 405 || status === 406 || status === 415)
    return 'The API differs from its document here: tell the person.';
  if (status === 407) return 'The proxy wants credentials: tell the person.';
  if (status < 500) return 'Correct the arguments as the message says, then call again.';
  return isWrite
    ? "The fault is on the API's side, and the change may or may not have been made. Check before calling again."
    : "The fault is on the API's side. The call may work later.";
}
