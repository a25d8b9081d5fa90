import type { Profile } from './profile.ts';
import type { Query, Term } from './query.ts';
import { plainActionOf } from './verbs.ts';
import type { Vocabulary } from './vocabulary.ts';
import { GAIN, LIKENESS, LOSS } from './weights.ts';

/** For each tool by its number, how much of the query it has, from 0 to 1. */
export function sharesFound({ terms }: Query, profiles: Profile[], vocabulary: Vocabulary): Float64Array {
  const total = terms.reduce((sum, { weight }) => sum + weight, 0);
  const shares = new Float64Array(profiles.length);
  for (const { word, wordings, weight } of terms) {
    const best = new Float64Array(profiles.length);
    for (const { stems, weight: likeness } of wordings) {
      const { tools, places } = vocabulary.toolsWith(stems[0]!);
      const others = stems.slice(1).map((stem) => vocabulary.placesOf(stem));
      tools.forEach((number, index) => {
        let place = places[index]!;
        for (const other of others) place = Math.min(place, other[number]!);
        best[number] = Math.max(best[number]!, likeness * place);
      });
    }
    best.forEach((match, number) => {
      if (match === 0) return;
      // A stem joins words that differ, such as "followers" and "following".
      const form = profiles[number]!.forms.includes(word.singular) ? 1 : LIKENESS.otherForm;
      shares[number]! += (match * form * weight) / total;
    });
  }
  return shares;
}

/**
 * Gives a function that asks the other way round: how much of a tool the query asked for, and whether it does the right
 * thing to the right subject. This is what puts a resource before its sub-resources.
 */
export function fitFor(query: Query, vocabulary: Vocabulary): (profile: Profile) => number {
  const { terms, intent, wantsMany, isOwn } = query;
  const asked = stemsAskedBy(terms);
  const object = stemsAskedBy(terms.filter(({ word }) => word === query.object));
  const verb = stemsAskedBy(terms.filter(({ word }) => word === query.verb));
  const places = stemsAskedBy(terms.filter(({ word }) => query.places.includes(word)));
  const namesAct = query.verb !== undefined && !plainActionOf(query.verb.text) && intent.read < 1 && intent.delete < 1;

  const askedOf = (stems: string[], gain: number, loss: number): number => {
    let all = 0;
    let unasked = 0;
    for (const stem of stems) {
      const rarity = vocabulary.rarity(stem);
      all += rarity;
      unasked += rarity * (1 - (asked.get(stem) ?? 0));
    }
    return all && gain * (1 - unasked / all) - loss * Math.log1p(unasked);
  };

  return (profile) => {
    const { action, title, subject, parents, isMany } = profile;
    const hasVerb = best(verb, subject, title[0]);
    const objectInPath = best(object, subject);
    const objectInTitle = object.get(profile.object ?? '') ?? 0;
    // A tool that has the very verb does what was asked, by whichever method.
    const doesVerb = namesAct && (action === 'create' || action === 'act') ? Math.sqrt(hasVerb) : 0;
    const rightCount = action !== 'read' ? GAIN.countOfWrite : isMany ? GAIN.many : GAIN.one;
    return (
      GAIN.action * Math.max(intent[action], doesVerb) +
      askedOf(title, GAIN.title, LOSS.title) +
      askedOf(subject, GAIN.subject, LOSS.subject) +
      askedOf(parents, GAIN.parents, LOSS.parents) +
      GAIN.verb * hasVerb +
      GAIN.objectInPath * objectInPath +
      GAIN.objectInTitle * objectInTitle +
      GAIN.placeAsParent * best(places, parents) +
      (wantsMany === isMany ? rightCount : 0) +
      (profile.isOwn ? (isOwn ? GAIN.own : -LOSS.own) : 0) -
      // "Add a member to a team" is not about adding a team.
      LOSS.placeAsSubject * best(places, subject) * (1 - Math.max(objectInPath, objectInTitle, hasVerb)) -
      // A tool that does something special is wrong unless that was asked for.
      (action === 'act' ? LOSS.act * (1 - best(asked, subject, title[0])) : 0) -
      LOSS.depth * profile.depth
    );
  };
}

function best(asked: Map<string, number>, stems: string[], another = ''): number {
  if (asked.size === 0) return 0;
  let most = asked.get(another) ?? 0;
  for (const stem of stems) most = Math.max(most, asked.get(stem) ?? 0);
  return most;
}

function stemsAskedBy(terms: Term[]): Map<string, number> {
  const asked = new Map<string, number>();
  for (const { stems, weight } of terms.flatMap(({ wordings }) => wordings)) {
    for (const stem of stems) asked.set(stem, Math.max(weight, asked.get(stem) ?? 0));
  }
  return asked;
}
