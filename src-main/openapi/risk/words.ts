const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

export const READING = words(`
  get list find search fetch read retrieve query show describe view lookup check count download validate verify preview
  test is has can exists browse inspect estimate calculate head returns return gets lists retrieves searches finds
  fetches shows describes checks obtain enumerate enumerates provides provide display displays reads
  watch analyze analyse compare suggest`);

export const DELETING = words(`
  delete del remove destroy purge erase wipe expunge truncate prune revoke terminate uninstall deregister unregister
  deprovision unprovision discard obliterate drop clear flush trash rm evict decommission teardown empty`);

/** Verbs that are hardly ever anything else. */
export const CHANGING = words(`
  create add insert modify rename replace enable disable activate deactivate reactivate approve reject deny cancel
  send resend submit publish unpublish subscribe unsubscribe assign unassign attach detach suspend unsuspend reboot
  restart shutdown reset regenerate renew rotate revert rollback undelete unlock unblock unban unmute unfollow unstar
  unlink unarchive unpin unset unshare execute invoke kill abort upsert save logout signout signup toggle increment
  decrement dismiss acknowledge reopen reload rebuild reindex redeploy deauthorize disconnect remind redeem associate
  disassociate initiate untag unignore unhide unwatch unlike unmark invalidate
  increase decrease`);

/** Verbs that are also nouns or adjectives. They count only where nothing says that the operation reads. */
export const OFTEN_NOUNS = words(`
  update edit set put patch write change start stop pause resume restore move merge lock block ban mute follow join
  leave invite register install upgrade deploy trigger upload import sync refresh apply accept decline confirm close
  archive mark kick pay buy sell withdraw refund transfer grant copy clone launch retry promote demote provision run
  reply vote enroll migrate authorize complete purchase allocate drop clear flush trash rm del empty void
  turn`);

/** Of those, the ones that a path uses for an action more often than for a thing. */
export const ACTIONS_IN_PATHS = words(`
  update edit set start stop pause resume restore move merge ban mute join leave register install deploy trigger sync
  apply accept decline confirm close kick pay withdraw clone retry promote demote enroll clear flush drop del
  follow migrate void empty`);

/**
 * After a verb, these make it the name of something to read: `delete-status`, `reset-policy`, `drop-off`. What is more
 * often the verb's object, such as a job or a token, is not here.
 */
export const THINGS_ABOUT = words(`
  status statuses state states history policy policies preview info information details progress result results
  options reasons reason date dates time times count eligibility check protection marker markers type types summary
  stats statistics estimate impact off area areas point points period periods price prices sky words loss zone`);

/** Of those, the ones that name a collection where a path starts with one and a value follows: `/set/{code}`. */
export const COLLECTIONS = words('set move leave');

/** Verbs whose object is as often one of those things: `setStatus`. */
export const SETTING = words('set update change edit');
