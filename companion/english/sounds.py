"""English spelling as rough sounds: enough to tell that "Zorblax" and "sore blacks" are nearly the same."""

import functools
import re
import unicodedata

from rapidfuzz import fuzz

from companion.english.language import language
from companion.english.words import phrase

# The spellings in a group can stand for one sound. A spelling that has several sounds is in several groups.
_SAME = """
    b,bb  c,k,ck,ch,q,cc  c,s,ss,ce,se,sc  d,dd,de,ed  f,ff,ph,gh  g,gg,gh,gu  g,j,ge,dge,dg  ch,tch  sh,ch  th  h,wh
    l,ll,le,el  m,mm,mb,me  n,nn,kn,ne,gn  ng,n  p,pp,pe  qu,kw  r,rr,wr,re  s,z,zz,se,ze  t,tt,te  v,ve  w,wh
    x,ks,cks,cs,kes  k,ke  a,ah,aa,u,uh  a,ai,ay,ey,ei,eigh  e,ea,eh  i,e,ee,ea,y,ie,ey,ei  i,y,igh,ie,eye,ai,ye
    o,oh,oa,ow,oe,ough  o,aw,au,ah  u,oo,ou,ew,ue,o,ui  ou,ow  oi,oy  er,ir,ur,or,ar,a  or,ore,our,oar,oor
"""
# A small child, or a noisy room, turns one of these into another.
_NEAR = """
    m,n,ng  b,p  d,t  g,k,c,ck  f,v,th  s,z,x  b,v  d,g,b  p,t,k  j,g,ch,sh  s,sh,th  l,r,w  l,n  y,j
    a,e,i,o,u,y,ee,ea,oo,ay,er,or,ar,ie,ow,ou
"""
_SAME_COST, _NEAR_COST = 0.7, 3.0
_LOST_COST = 4.5

_SKELETON = [
    (re.compile(pattern), sound)
    for pattern, sound in [
        ("^kn", "n"), ("^wr", "r"), ("ph", "f"), ("gh", ""), ("t?ch|sh|dg|j", "J"), ("th", "f"), ("x", "ks"),
        ("c(?=[eiy])|z", "s"), ("ck|[cqg]", "k"), ("b", "p"), ("d", "t"), ("v", "f"), ("m", "n"),
        ("(?<=..[^aeiouy])e(?=s?$)", ""), ("(?<=[aeiou])[wh]|(?<=w)h", ""), ("[eiy]+", "i"), ("[aou][aoui]*", "a"),
        (r"(.)\1+", r"\1"),
    ]
]  # fmt: skip


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.lower())))


def swaps(spelling: str, at: int, loosely: bool) -> dict[tuple[int, str], float]:
    """What else could be written from `at` on, as (letters replaced, new letters), and how unlikely that is."""
    found = {(1, ""): _LOST_COST} if loosely and at and len(spelling) > 4 else {}
    for end in range(at + 1, min(at + 4, len(spelling)) + 1):
        found |= _others(spelling[at:end], loosely)
    return found | {(1, spelling[at]): 0.0}


@functools.lru_cache(maxsize=4096)
def _others(old: str, loosely: bool) -> dict[tuple[int, str], float]:
    tables = [(_NEAR, _NEAR_COST), (_SAME, _SAME_COST)] if loosely else [(_SAME, _SAME_COST)]
    groups = [(group.split(","), cost) for table, cost in tables for group in table.split() if old in group]
    return {(len(old), new): cost for group, cost in groups if old in group for new in group if new != old}


def likeness(one: str, other: str) -> float:
    """How alike two texts sound, from 0 to 100."""
    return fuzz.ratio(skeleton(one), skeleton(other))


def skeleton(text: str) -> str:
    return "".join(map(_skeleton, phrase(text)))


@functools.lru_cache(maxsize=4096)
def _skeleton(word: str) -> str:
    if word.isascii() and word.isdigit():
        whole = word[0] != "0" and (len(word) < 3 or (len(word) < 10 and word.endswith("000")))
        numbers = [word] if whole else list(word)
        return "".join(_skeleton(part) for number in numbers for part in in_words(int(number)).split())
    word = letters(word)
    for pattern, sound in _SKELETON:
        word = pattern.sub(sound, word)
    return word


@functools.lru_cache(maxsize=4096)
def in_words(number: int) -> str:
    names = {value: name for name, value in language().numbers.items()}
    if number < 0:
        return str(number)
    if number < 100 and number in names:
        return names[number]
    unit = max(value for value in names if value <= number)
    head = names[unit] if unit < 100 else f"{in_words(number // unit)} {names[unit]}"
    return f"{head} {in_words(number % unit)}" if number % unit else head
