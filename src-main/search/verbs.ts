import { wordSet } from './words.ts';

/** What a tool does to its subject. `act` is any other change, such as a merge or a restart. */
export type Action = 'read' | 'create' | 'update' | 'delete' | 'act';

/** How well each action answers a query, from 0 to 1. */
export type Intent = Record<Action, number>;

const intent = (fits: Partial<Intent>): Intent => ({ read: 0, create: 0, update: 0, delete: 0, act: 0, ...fits });

export const READING = intent({ read: 1 });
/** With no verb, as in "open invoices", people mostly want to see something. */
export const UNSTATED = intent({ read: 1, create: 0.3, update: 0.25, act: 0.35, delete: 0.1 });
/** For a verb that names what it does, as in "star a note", where a tool does not have that verb. */
export const ACTING = intent({ update: 0.8, act: 0.8, create: 0.55, delete: 0.3, read: 0.1 });
export const UNDOING = intent({ delete: 1, act: 0.9, update: 0.6, create: 0.2 });
export const CREATING = intent({ create: 1, act: 0.55, update: 0.35 });
const UPDATING = intent({ update: 1, act: 0.55, create: 0.3 });
const DELETING = intent({ delete: 1, act: 0.4, update: 0.1 });

/** Verbs that say no more than the method does. A document and a query seldom choose the same one. */
const PLAIN: [Action, Intent, Set<string>][] = [
  [
    'read',
    READING,
    wordSet('get list show read fetch retrieve view see display return describe browse enumerate tell'),
  ],
  ['create', CREATING, wordSet('create add new make insert')],
  ['update', UPDATING, wordSet('update edit change modify patch alter amend adjust correct fix set replace')],
  ['delete', DELETING, wordSet('delete remove destroy erase drop wipe discard del retire decommission')],
];

/** Verbs that a document may well have a tool for, and what stands in for one where it has not. */
const TELLING: [Intent, Set<string>][] = [
  [intent({ read: 1, act: 0.4, create: 0.2 }), wordSet('search find lookup query filter count compare diff inspect')],
  [
    intent({ read: 1, act: 0.8, create: 0.6 }),
    wordSet('download export check preview verify validate test calculate estimate convert translate track monitor'),
  ],
  [
    intent({ create: 1, act: 0.85, update: 0.45 }),
    wordSet(`
      open start begin launch post put send write submit upload publish register schedule book place raise file issue
      record log save store generate provision invite attach give grant take buy purchase order request ask report
      import enroll define build compose draft leave reply answer share trigger deploy install charge enter append onboard hire bring rent arrange initiate
      connect link subscribe join`),
  ],
  [
    intent({ update: 1, act: 1, create: 0.4, delete: 0.1 }),
    wordSet(`
      rename move mark configure reschedule resize scale reset enable activate switch toggle increase decrease reopen
      resolve complete finish reassign reorder extend upgrade downgrade promote rotate lock hide pause resume postpone`),
  ],
  [intent({ update: 1, act: 1, delete: 0.6, create: 0.2 }), wordSet('close archive disable deactivate suspend end')],
  [
    intent({ delete: 1, act: 0.95, update: 0.55, create: 0.1 }),
    wordSet(
      'cancel revoke stop kill terminate clear purge empty trash detach disconnect kick dismiss abort release withdraw expire invalidate',
    ),
  ],
  [
    ACTING,
    wordSet(`
      merge fork star follow like assign approve reject accept decline deny confirm copy clone duplicate restart reboot
      retry rerun restore revert rollback transfer pay refund block ban mute pin protect
      sync refresh push pull apply notify login logout signup vote react watch embed capture void renew redeem run execute invoke
      call rate review tag label comment email message mount forward acknowledge shutdown rebuild scan flag`),
  ],
];

/** For a verb in the third person too: documents say "Lists" and "Creates". */
export function plainActionOf(singular: string): Action | undefined {
  return PLAIN.find(([, , verbs]) => verbs.has(singular))?.[0];
}

/** "pin" for "unpin". */
export function undoneBy(verb: string): string | undefined {
  return /^un(?!i[qtvof]|der|read|known|paid|seen)(\w{3,})(?<!ed|able)$/.exec(verb)?.[1];
}

export function intentOf(verb: string): Intent | undefined {
  return PLAIN.find(([, , verbs]) => verbs.has(verb))?.[1] ?? TELLING.find(([, verbs]) => verbs.has(verb))?.[0];
}

/** Everyday turns of phrase, each with the word that a document would use. The first that fits wins. */
export const IDIOMS: [RegExp, string][] = [
  [/^(an? |the )?(tool|endpoint|api|operation|way) (to|for|that) /, ''],
  [
    /^(please |how (do|can) (i|we|you) |how to |((i|we) ?)?(want|need|have|(would|'d|’d) like) to |(can|could) (you|i) |(let|help) (me|us) )+/,
    '',
  ],
  [/^((i|we) )?(want|need) (?=(a )?new\b)/, 'create '],
  [/^(creat|updat|delet|remov|renam)ing\b/, '$1e'],
  [/^(add|edit)ing\b/, '$1'],
  [/^(.*?)\b(?:should|must|needs? to) be (create|update|delete|remove|rename|change)d\b/, '$2 $1'],
  [/^is\b.*\b(server|service|api|system) (up|down|running|working|ok)\W*$/, 'health'],
  [/\bwho am i\b|\bwhoami\b|\b(logged|signed)[ -]in (user|account)\b|\b(current|authenticated) user\b/, 'my user'],
  [/^(give|show|tell|get) me\b/, 'show'],
  [/\bhow many\b|\b(?<=^|the |total )number of\b/, 'count'],
  [/^(get rid of|(take|tear) down|throw away)\b/, 'delete'],
  [/^take\b(.*)\b(off|out of)\b/, 'remove$1from'],
  [/^(set ?up|spin up|stand up)\b/, 'create'],
  [/^make\b(.*\b(private|public|default|visible|hidden|active|inactive|admin|bigger|larger|smaller))$/, 'change$1'],
  [/\b(at once|in bulk|in one go)\b/, 'batch'],
  [/^kick off\b/, 'start'],
  [/^look(ing)? ?(up|for)\b/, 'find'],
  [/^look at\b/, 'show'],
  [/^(turn|switch)\b(.*?) on\b/, 'enable$2'],
  [/^(turn|switch)\b(.*?) off\b/, 'disable$2'],
  [/^(power off|shut down)\b/, 'shutdown'],
  [/^(sign|log)\b(.*?) (out|off)\b/, 'logout$2'],
  [/^(sign|log) (in|on)\b/, 'login'],
  [/^sign\b(.*?) up\b/, 'signup$1'],
  [/^roll back\b/, 'rollback'],
  [/^back up\b/, 'create backup'],
  [/^hang up\b/, 'end'],
  [/^(re-?run\b(.*)|run\b(.*) again$)/, 'rerun$2$3'],
  [/^(send|deliver|try)\b(.*) again$/, 'resend$2'],
  [/^stop (\w{3,}ing)\b/, 'remove $1'],
  [/^who( is|'s| are)? (in|on|belongs to)(?= (a|an|the|this|my|our)\b)/, 'members of'],
  [/^what( is|'s| are)? (in|inside)\b/, 'items of'],
  [/\be-mail/, 'email'],
];
