"""Good input made bad, by a `random.Random`. The property tests and the fuzzer share these."""

import copy
import json
import re

ODD_TEXTS = (
    *("", " ", "0", "-1", "1000", "999999999", "1e999", "nan", "inf", "1/0", "½", "²", "٣"),
    *("9" * 5000, "\ud800", "\0", "İ", "ß", "{x}", "%s", "<b>", "'", '"', "\\", ",", ";", ":", "|"),
    *("\n", "\r", "\t", "#", "- ", "[", "{", "&a ", "*a", "<<: ", "!!binary ", "? ", "---\n"),
)
ODD_VALUES = (
    *(None, True, 0, -1, 2, 99, 999_999, 10**9, 10**400, 0.5, 1e300, float("nan"), float("inf")),
    *("", "x", "\ud800", "9" * 5000, [], [[]], [0, 0], {}, {"$": "State"}),
)


def spoilt_text(text, random):
    """With a few words or lines dropped, doubled, swapped or replaced, or cut short."""
    for _ in range(random.randint(1, 3)):
        pieces = re.findall(random.choice([r"\w+|\W", r"\w+|\W", r".*\n?"]), text) or [""]
        place, other = random.randrange(len(pieces)), random.choice(pieces)
        here, odd = pieces[place], random.choice(ODD_TEXTS)
        pieces[place] = random.choice(["", here * 2, other, here + other, odd, odd + here])
        text = "".join(pieces[: place + 1] if random.random() < 0.05 else pieces)
    return text


def spoilt_data(data, random):
    """Drop, double or replace one part, in place: most often by another of its own type."""
    root = [data]
    places = list(_places(root))
    # Drawn by name, or a long history would take nearly every change.
    name = random.choice(sorted({name for name, _, _ in places}))
    holder, key = random.choice([(h, k) for n, h, k in places if n == name])
    alike = [h[k] for _, h, k in places if type(h[k]) is type(holder[key])]
    match random.randrange(5):
        case 0 if holder is not root:
            del holder[key]
        case 1 if isinstance(holder, list):
            holder.insert(key, holder[key])
        case 2 | 3:
            holder[key] = copy.deepcopy(random.choice(alike))
        case _:
            holder[key] = copy.deepcopy(random.choice(ODD_VALUES))
    return root[0]


def spoilt_json(text, random):
    if random.random() < 0.1:
        return spoilt_text(text, random)
    return json.dumps(spoilt_data(json.loads(text), random))


def _places(holder, name=""):
    for key, held in holder.items() if isinstance(holder, dict) else enumerate(holder):
        own = key if isinstance(key, str) else f"{name}[]"
        yield own, holder, key
        if isinstance(held, dict | list):
            yield from _places(held, own)
