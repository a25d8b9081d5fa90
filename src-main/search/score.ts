import type { Profile } from './profile.ts';
import type { Query, Term } from './query.ts';
import { plainActionOf } from './verbs.ts';
import type { Vocabulary } from './vocabulary.ts';
import { GAIN, LIKENESS, LOSS } from './weights.ts';

/**
 * Gives a function that tells how well a tool answers the query. It asks both ways: how much of the query the tool
 * has, and how much of the tool the query asked for. The second is what puts a resource before its sub-resources.
 */
export function scorerFor(query: Query, vocabulary: Vocabulary): (profile: Profile) => number {
  const { terms, intent, wantsMany, isOwn } = query;
  const total = terms.reduce((sum, { weight }) => sum + weight, 0) || 1;
  const asked = stemsAskedBy(terms);
  const object = stemsAskedBy(terms.filter(({ word }) => word === query.object));
  const verb = stemsAskedBy(terms.filter(({ word }) => word === query.verb));
  const places = stemsAskedBy(terms.filter(({ word }) => query.places.includes(word)));
  const namesAct = query.verb !== undefined && !plainActionOf(query.verb.text) && intent.read < 1 && intent.delete < 1;

  const weigh = (stems: string[]): { share: number; unasked: number } => {
    let [all, unasked] = [0, 0];
    for (const stem of stems) {
      const rarity = vocabulary.rarity(stem);
      all += rarity;
      unasked += rarity * (1 - (asked.get(stem) ?? 0));
    }
    return { share: all && 1 - unasked / all, unasked };
  };
  const best = (wanted: Map<string, number>, stems: (string | undefined)[]): number =>
    stems.reduce((most, stem) => Math.max(most, wanted.get(stem ?? '') ?? 0), 0);

  return (profile) => {
    const found = terms.reduce((sum, term) => sum + term.weight * matchOf(term, profile), 0) / total;
    const [title, subject, parents] = [weigh(profile.title), weigh(profile.subject), weigh(profile.parents)];
    const isRead = profile.action === 'read';
    // A tool that does something special is wrong unless that was asked for.
    const isUnaskedAct = profile.action === 'act' ? 1 - best(asked, [profile.title[0], ...profile.subject]) : 0;
    const hasVerb = best(verb, [profile.title[0], ...profile.subject]);
    const hasObject = best(object, [profile.object, ...profile.subject]);
    // A tool that has the very verb does what was asked, by whichever method.
    const fit = Math.max(
      intent[profile.action],
      namesAct && (profile.action === 'create' || profile.action === 'act') ? Math.sqrt(hasVerb) : 0,
    );
    return (
      found +
      GAIN.action * fit -
      LOSS.placeAsSubject * best(places, profile.subject) * (1 - Math.max(hasObject, hasVerb)) +
      GAIN.placeAsParent * best(places, profile.parents) +
      GAIN.title * title.share +
      GAIN.subject * subject.share +
      GAIN.parents * parents.share -
      LOSS.title * Math.log1p(title.unasked) -
      LOSS.subject * Math.log1p(subject.unasked) -
      LOSS.parents * Math.log1p(parents.unasked) -
      LOSS.act * isUnaskedAct +
      GAIN.objectInPath * best(object, profile.subject) +
      GAIN.objectInTitle * best(object, [profile.object]) +
      GAIN.verb * hasVerb +
      (wantsMany === profile.isMany ? (isRead ? (wantsMany ? GAIN.many : GAIN.one) : GAIN.countOfWrite) : 0) +
      (profile.isOwn ? (isOwn ? GAIN.own : -LOSS.own) : 0) -
      LOSS.depth * profile.depth
    );
  };
}

function stemsAskedBy(terms: Term[]): Map<string, number> {
  const asked = new Map<string, number>();
  for (const { stems, weight } of terms.flatMap(({ wordings }) => wordings)) {
    for (const stem of stems) asked.set(stem, Math.max(weight, asked.get(stem) ?? 0));
  }
  return asked;
}

function matchOf({ word, wordings }: Term, { weights, forms }: Profile): number {
  let best = 0;
  for (const { stems, weight } of wordings) {
    let place = 1;
    for (const stem of stems) place = Math.min(place, weights.get(stem) ?? 0);
    best = Math.max(best, weight * place);
  }
  // A stem joins words that differ, such as "followers" and "following".
  return forms.has(word.singular) ? best : best * LIKENESS.otherForm;
}
