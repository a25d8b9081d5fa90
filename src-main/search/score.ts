import type { Profile } from './profile.ts';
import type { Query, Term } from './query.ts';
import type { Vocabulary } from './vocabulary.ts';
import { W } from './weights.ts';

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
    return (
      found +
      W.action * intent[profile.action] +
      W.title * title.share +
      W.subject * subject.share +
      W.parents * parents.share -
      W.unaskedTitle * Math.log1p(title.unasked) -
      W.unaskedSubject * Math.log1p(subject.unasked) -
      W.unaskedParents * Math.log1p(parents.unasked) -
      W.unaskedAct * isUnaskedAct +
      W.objectInPath * best(object, profile.subject) +
      W.objectInTitle * best(object, [profile.object]) +
      W.verb * best(verb, [profile.title[0], ...profile.subject]) +
      (wantsMany === profile.isMany ? (isRead ? (wantsMany ? W.many : W.one) : W.manyWrite) : 0) +
      (profile.isOwn ? (isOwn ? W.own : -W.unaskedOwn) : 0) -
      W.depth * profile.depth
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
  return forms.has(word.singular) ? best : best * W.otherForm;
}
