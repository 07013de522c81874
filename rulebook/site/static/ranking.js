// The twin of airsim/search/ranking.py, name for name. Its patterns and weights come with the index.

const own = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);
const add = (counts, key, amount) => counts.set(key, (counts.get(key) ?? 0) + amount);

export class Ranking {
  constructor({ language, tuning, systems }) {
    Object.assign(this, { language, tuning, systems });
  }

  /** Each system that answers, best first, with its answers: a rule's id and its verdicts. */
  search(question, scope) {
    const isAllowed = ({ id }) => !scope || scope.rules.includes(id);
    const ranked = (rank) =>
      this.systems.map((system) => ({ system, found: rank(system.index) })).filter(({ found }) => found.length);
    const asked = question.replace(/^[\s'"‘’“”]+|[\s'"‘’“”]+$/g, "").toLowerCase().replace(/[\s_–—-]+/g, "-");
    const isNamed = (id) => asked.includes(".") && `${id}.`.startsWith(`${asked}.`);
    const named = ranked(({ ids }) => ids.filter(isNamed).map((id) => ({ id, verdicts: [] })).filter(isAllowed));
    if (named.length) return named;
    const rankings = ranked((known) => this.#ranking(known, question, isAllowed, scope?.own ?? []));
    rankings.sort((a, b) => b.found[0].score - a.found[0].score);
    const isStrong = ({ score }) => score * 100 >= rankings[0].found[0].score * this.tuning.weakest;
    const shown = (answer) => (answer === rankings[0].found[0] ? answer : { ...answer, verdicts: [] });
    return rankings
      .map(({ system, found }) => ({ system, found: found.filter(isStrong).map(shown) }))
      .filter(({ found }) => found.length);
  }

  #ranking(known, question, isAllowed, tonight) {
    const typed = [...new Set(this.#wordsIn(known, question, this.language.small))];
    const readings = this.#readings(known, typed);
    const [scores, met] = [new Map(), new Map()];
    let whole = 0;
    readings.forEach((reading, n) => {
      const found = best(known, reading);
      const weight = found.size ? Math.max(...found.values()) : 100 * this.#weightUnmet(known, typed[n]);
      for (const [place, score] of found) {
        add(scores, place, score);
        add(met, place, weight);
      }
      whole += weight;
      const pairs = (readings[n - 1] ?? []).flatMap(([a, first]) =>
        reading.map(([b, second]) => [`${a} ${b}`, Math.min(first, second)]),
      );
      for (const [place, score] of best(known, pairs)) add(scores, place, score);
    });
    const asked = this.#verdictsAsked(known, question)
      .filter((n) => isAllowed({ id: known.ids[known.verdicts[n][0]] }))
      .slice(0, 1);
    const answer = ([place, score]) => {
      const id = known.ids[place];
      const verdicts = asked.filter((n) => known.verdicts[n][0] === place);
      const usual = known.basics.includes(place) ? this.tuning.basic : 100;
      const favour = (tonight.includes(id) ? this.tuning.tonight : usual) + (verdicts.length && this.tuning.settled);
      const share = Math.floor((100 * met.get(place)) / whole);
      return { id, place, verdicts, share, score: score * (100 + share) * favour };
    };
    const found = [...scores].map(answer).filter(isAllowed);
    found.sort((a, b) => b.score - a.score || a.place - b.place);
    return found.slice(0, this.tuning.first_few).some(({ share }) => share >= this.tuning.enough) ? found : [];
  }

  #weightUnmet(known, word) {
    const key = this.#stem(word);
    if (known.lacking.includes(key)) return this.tuning.lacking;
    return this.language.everyday.includes(key) || /^\d+$/.test(word) ? 0 : this.tuning.unknown;
  }

  #verdictsAsked(known, question) {
    const readings = this.#readings(known, this.#wordsIn(known, question, this.language.asking));
    const isAsked = (wording) =>
      wording.length === readings.length && wording.every((key, n) => readings[n].some(([meant]) => meant === key));
    return known.verdicts.flatMap(([, wordings], n) => (wordings.some(isAsked) ? [n] : []));
  }

  #wordsIn(known, question, without) {
    const { ignored, word } = this.language;
    const plain = question.normalize("NFD").toLowerCase().replace(new RegExp(ignored, "g"), "");
    let spaced = ` ${(plain.match(new RegExp(word, "g")) ?? []).join(" ")} `;
    for (const [phrase, meant] of Object.entries(known.phrases)) spaced = spaced.replaceAll(` ${phrase} `, ` ${meant} `);
    return spaced.split(" ").filter((each) => each && !each.match(without));
  }

  #readings(known, typed) {
    return typed.map((each) => this.#reading(known, each, each === typed.at(-1)));
  }

  #reading(known, word, isLast) {
    let [key, worth] = [this.#stem(word), 100];
    if (known.lacking.includes(key)) return [];
    if (this.language.everyday.includes(key)) worth = this.tuning.everyday;
    else if (!own(known.weights, key) && !own(known.synonyms, key)) {
      const meant = respelt(known, word, isLast);
      if (!meant) return [];
      [key, worth] = [this.#stem(meant), this.tuning.typo];
    }
    const less = Math.floor((worth * this.tuning.synonym) / 100);
    return [[key, worth], ...(own(known.synonyms, key) ?? []).map((other) => [other, less])];
  }

  #stem(word) {
    return this.language.endings.reduce((rest, ending) => rest.match(ending)?.[1] ?? rest, word);
  }
}

function best(known, reading) {
  const scores = new Map();
  for (const [key, worth] of reading) {
    for (const [place, weight] of Object.entries(own(known.weights, key) ?? {})) {
      scores.set(Number(place), Math.max(scores.get(Number(place)) ?? 0, weight * worth));
    }
  }
  return scores;
}

function respelt(known, word, isLast) {
  const alike = known.spellings.filter((other) => other[0] === word[0]);
  let meant = isLast && alike.find((other) => other.startsWith(word));
  for (let slips = 1; !meant && slips <= Math.min((word.length - 1) / 4, 2); slips++) {
    meant = alike.find((other) => isWithin(word, other, slips));
  }
  return meant;
}

function isWithin(a, b, slips) {
  if (a === b || !slips || Math.abs(a.length - b.length) > slips) return a === b;
  if (a[0] === b[0]) return isWithin(a.slice(1), b.slice(1), slips);
  const mended = [[1, 0], [0, 1], [1, 1]];
  if (a[0] === b[1] && a[1] === b[0]) mended.push([2, 2]);
  return mended.some(([x, y]) => isWithin(a.slice(x), b.slice(y), slips - 1));
}
