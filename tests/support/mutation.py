"""Damages a well-formed input at random, in the ways that find a parser's faults."""

import re

# fmt: off
ODD_TEXTS = (
    "", "0", "-1", "1e999", "NaN", "9" * 400, "1,2.3,4", "٣٤", "²", "½", "０", "İ", "ß", "ﬁ", "\0", "\u200b",
    "\u202e", "\U0001f3ed", "\\ud800", "&#0;", "&#xD800;", "&", '"', "'", "\\", "\n", "\r", ",", ";", "null",
    "true", "[]", "{}", "[[]]", "<", ">", "<!--", "<![CDATA[", "<table>", "<td colspan=0>", "<td rowspan=²>",
    "</div>", "<h1>", "<sup>", " MW", " sq ft", "$", "%", "0000-00-00", "31 February 2026", "9999-12-31",
    "http://[", "//", ":",
)
# fmt: on
_TOKEN = re.compile(rb'<[^<>]{1,200}>|"[^"\n]{0,80}"|[\w\x80-\xff]+|.', re.DOTALL)


def mutated(body, chance):
    """Returns the bytes with one to eight changes. `chance` is a `random.Random`."""
    tokens = _TOKEN.findall(body)
    for _ in range(chance.randint(1, 8)):
        start = chance.randrange(len(tokens) + 1)
        end = start + chance.choice((1, 1, 1, 2, 5, 20))
        tokens[start:end] = _replacement(tokens[start:end], tokens, chance)
    if chance.random() < 0.05:
        del tokens[chance.randrange(len(tokens) + 1) :]
    return b"".join(tokens)


def _replacement(span, tokens, chance):
    odd = chance.choice(ODD_TEXTS).encode()
    elsewhere = chance.randrange(len(tokens) + 1)
    choices = [
        [],
        [odd],
        [odd, *span],
        [b'"', odd, b'"'],
        [chance.randbytes(2)],
        span * chance.choice((2, 3, 200)),
        chance.sample(span, len(span)),
        tokens[elsewhere : elsewhere + len(span)],
    ]
    return chance.choice(choices)
