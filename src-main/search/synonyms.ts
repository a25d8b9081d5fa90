import { cached } from '../base/collections.ts';
import { LIKENESS } from './weights.ts';
import { wordsIn, type Word } from './words.ts';

// Everyday English and the common terms of software, and no product's own. A hyphen joins the words of a phrase.

/** Each line holds other ways to write one thing. */
const SAME = `
  repo repository; org organization; app application; config configuration; info information; env environment
  db database; doc document; msg message; pic picture; auth authentication; admin administrator; dir directory
  stats statistics; spec specification; ref reference; id identifier; var variable; param parameter; cert certificate
  webhook hook web-hook; email mail; login signin log-in sign-in; logout signout log-out sign-out; pr pull-request
  vm virtual-machine; 2fa mfa two-factor; faq frequently-asked-question; zip postcode postal-code; catalog catalogue
  license licence; cancel cancelled cancellation; perm permission; pkg package; txn transaction; sub subscription
  qty quantity; addr address; num number; img image; geo geographic; sync synchronize; exec execute; init initialize
  invoke invocation; ack acknowledge; sent send; paid pay; bought buy; sold sell; ran run; spent spend; hid hidden hide`;

/** Each line holds words that often stand for each other. */
const CLOSE = `
  search find lookup query filter; copy clone duplicate replicate; restart reboot; retry rerun resend redeliver
  start launch begin boot run trigger; run execute trigger invoke dispatch; stop halt shutdown terminate kill end
  cancel abort stop void; enable activate; disable deactivate suspend; ban block suspend; pause suspend
  resume unpause continue; restore recover undelete untrash; rollback revert undo restore; approve accept confirm
  reject decline deny; verify validate check test; send post submit deliver; upload attach import; export download
  compare diff difference; move transfer migrate; buy purchase order; register signup enroll; subscribe watch follow
  link connect associate attach; unlink disconnect detach; complete finish done resolve close; reply answer respond
  clear purge empty prune clean flush; reset regenerate rotate renew refresh; grant give assign; publish release
  book reserve schedule; resize scale bigger larger smaller grow shrink; calculate compute estimate; convert transform
  like favorite star upvote; favorite bookmark saved; notify alert; generate create; merge combine; rate review
  user person account member; user profile; member membership participant collaborator; employee staff worker team-member
  customer client buyer; contact person lead; supplier vendor; subscriber member contact recipient
  attendee participant guest; organization company business tenant; team group; owner author creator
  username handle login; password credential secret; token key credential; permission access right privilege acl
  role permission; share permission collaboration; invite invitation; setting preference configuration option
  issue ticket bug; ticket case; incident outage alert; task todo; job task run; build pipeline; comment note remark
  comment reply; message email; message sms text; chat conversation thread; notification alert; label tag; category tag
  file document; attachment file asset upload; folder directory; image picture photo screenshot; avatar picture photo
  video movie film clip; audio sound speech voice; subtitle caption text-track; transcript transcription; content body
  article post story; page document; template blueprint; trash bin recycle; item entry record row object; item content
  field property attribute column; version revision; history log changelog activity; history revision; event activity
  log output trace; statistics metric analytics usage insight; report summary; count total number; status state
  health status ping alive; limit quota; error failure exception; detail information metadata; latest recent newest last
  upcoming next future; previous past earlier older; popular top trending; related similar; recommendation suggestion
  invoice bill; payment charge transaction; price cost rate pricing; balance money fund; coupon discount promotion voucher
  product item; inventory stock; cart basket; shipment delivery shipping parcel; plan subscription; quote estimate
  expense spending cost; salary wage pay payroll; refund reimburse; currency exchange; card payment-method; tax vat
  booking appointment reservation; event meeting appointment; availability available free slot; vacation out-of-office
  leave time-off absence vacation; time hour duration; location place address; store shop; country nation; region zone
  weather forecast; route direction; trip journey ride; vehicle car; phone telephone mobile; language locale
  server instance machine host vm node; site website; url link; domain hostname; disk volume storage; backup snapshot
  database datastore; device hardware; plugin extension addon integration; project workspace; survey form questionnaire
  candidate applicant; course class; deal opportunity; vulnerability security; dependency requirement; audience list
  incoming inbound received; outgoing outbound sent; batch bulk many multiple; recurring scheduled repeating
  feed timeline stream; draft unpublished; mount attach; rebuild reinstall; backup dump export; bank institution
  clear erase wipe; ban kick; invoke call; append add; pending waiting queued; run execution; private visibility
  shutdown power-off; start power-on; expire invalidate revoke; size type tier; manager boss supervisor; row document
  department division; payslip payroll; receipt invoice; hotel property accommodation; sale order; stock share ticker
  news headline article; definition meaning; coordinate geocode latitude; nearby near closest; score result; game match
  contract agreement; sign signature; student learner pupil; teacher instructor; doctor provider physician; alarm alert
  monitor check; rule policy; header heading; sheet table; chart graph; mention reference; emoji reaction`;

/** `FROM > TO`: people say the first where a document says the second, and not the other way round. */
const IMPLIED = `
  someone somebody everyone everybody anyone who colleague teammate coworker > user member; rename > name title; keyword word > search query
  assign > assignee; close reopen > state status; move > parent position transition; reschedule > time date; sort > order
  disable deactivate enable activate > enabled active status; spent > time tracked; unused > prune; read > content
  download > content raw; approve > review; command > exec; work > worklog; expense spend purchase > transaction
  image picture photo video > media; cpu memory load traffic > metric statistics usage; ci > pipeline build workflow
  money > payment transfer; bio > profile; block suspend ban approve > status; history > list; changed > audit diff
  vulnerability > issue alert; file > content; cell > value; count over-time > statistics trend metric; cast > people credit`;

export interface Synonym {
  words: Word[];
  /** From 0 to 1: how surely it means the same. */
  weight: number;
}

const keyOf = (words: Word[]): string => words.map(({ stem }) => stem).join(' ');

const synonyms = new Map<string, Synonym[]>();

for (const [table, weight] of [
  [SAME, 1],
  [CLOSE, LIKENESS.close],
  [IMPLIED, LIKENESS.implied],
] as const) {
  for (const line of table.trim().split(/[;\n]/)) {
    const [from = [], to = from] = line.split('>').map((side) => side.trim().split(' ').map(wordsIn));
    for (const said of from) {
      const others = to.filter((words) => words !== said).map((words) => ({ words, weight }));
      cached(synonyms, keyOf(said), () => []).push(...others);
    }
  }
}

/** Other words for a word or a phrase. */
export function synonymsOf(words: Word[]): Synonym[] {
  return synonyms.get(keyOf(words)) ?? [];
}
