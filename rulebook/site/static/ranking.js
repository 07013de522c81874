// The twin of airsim/search/ranking.py, name for name. Its patterns and weights come with the index.

const own = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);
const add = (counts, key, amount) => counts.set(key, (counts.get(key) ?? 0) + amount);

export class Ranking {
  constructor({ language, tuning, systems }) {
    Object.assign(this, { language, tuning, systems });
  }

  /** Each system that answers, best first, with its answers: a rule's id and its verdicts. */
  search(question, scope) {
    const isAllowed = (id) => !scope || scope.rules.includes(id);
    const ranked = (rank) =>
      this.systems
        .map((system) => ({ system, found: rank(system.index).filter(({ id }) => isAllowed(id)) }))
        .filter(({ found }) => found.length);
    const asked = question.replace(/^[\s'"‘’“”]+|[\s'"‘’“”]+$/g, "").toLowerCase().replace(/[\s_–—-]+/g, "-");
    const isNamed = (id) => asked.includes(".") && `${id}.`.startsWith(`${asked}.`);
    const named = ranked(({ ids }) => ids.filter(isNamed).map((id) => ({ id, verdicts: [] })));
    if (named.length) return named;
    const rankings = ranked((known) => this.#ranking(known, question, scope?.own ?? []));
    rankings.sort((a, b) => b.found[0].score - a.found[0].score);
    const isStrong = ({ score }) => score * 100 >= rankings[0].found[0].score * this.tuning.weakest;
    return rankings
      .map(({ system, found }) => ({ system, found: found.filter(isStrong) }))
      .filter(({ found }) => found.length);
  }

  #ranking(known, question, tonight) {
    const readings = this.#readings(known, question);
    const [scores, wordsMet] = [new Map(), new Map()];
    readings.forEach((reading, n) => {
      for (const [place, score] of best(known, reading)) {
        add(scores, place, score);
        add(wordsMet, place, 1);
      }
      const pairs = (readings[n - 1] ?? []).flatMap(([a, first]) =>
        reading.map(([b, second]) => [`${a} ${b}`, Math.min(first, second)]),
      );
      for (const [place, score] of best(known, pairs)) add(scores, place, score);
    });
    const meant = new Set(readings.flat().map(([key]) => key));
    const answer = ([place, score]) => {
      const id = known.ids[place];
      const verdicts = known.verdicts.flatMap(([rule, needed], n) =>
        rule === place && needed.every((key) => meant.has(key)) ? [n] : [],
      );
      const usual = known.basics.includes(place) ? this.tuning.basic : 100;
      const favour = verdicts.length ? this.tuning.settled : tonight.includes(id) ? this.tuning.tonight : usual;
      return { id, place, verdicts, score: score * (readings.length + wordsMet.get(place)) * favour };
    };
    return [...scores].map(answer).sort((a, b) => b.score - a.score || a.place - b.place);
  }

  #readings(known, question) {
    const { ignored, word, small } = this.language;
    const plain = question.normalize("NFD").toLowerCase().replace(new RegExp(ignored, "g"), "");
    let spaced = ` ${(plain.match(new RegExp(word, "g")) ?? []).join(" ")} `;
    for (const [phrase, meant] of Object.entries(known.phrases)) spaced = spaced.replaceAll(` ${phrase} `, ` ${meant} `);
    const typed = [...new Set(spaced.split(" "))].filter((each) => each && !each.match(small));
    return typed.map((each) => this.#reading(known, each, each === typed.at(-1)));
  }

  #reading(known, word, isLast) {
    let [key, worth] = [this.#stem(word), 100];
    if (!own(known.weights, key) && !own(known.synonyms, key)) {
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
  for (let slips = 1; !meant && slips <= Math.min(word.length / 4, 2); slips++) {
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
