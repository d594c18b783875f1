# How a parent reads out noises and drawn-out words. Left alone, a voice says "gee are are are" for "Grrr".

# A letter that is written three times or more is read as one, or as two in these places. It is marked <so>.
doubled:
  - '<[eo]>(?![aeiouwy]|ng|nk|l[dfpt]|[^aeiou]e[sd]?$)'  # mooo and wheee, but not slooow, looong or hooome
  - '<[eo]>[szv]e[sd]?$'  # snoooze
  - '<a>$'  # baaa
  - '[aeiou]<[flsz]>$'  # hisss
  - 'u<r>$'  # purrr
  - '[aeiou]<[^aeiouhwxy]>[aeiouy]'  # buzzzing
# Words that those rules would get wrong.
never_doubled:
  [so, "no", go, oh, ho, hello, uh, "yes", yeah, he, me, we, she, the, be, wet, get, let, red, very, ever, never, forever,
   end, best, rest, yell, smell, smelly, well, mess, messy, stretch, ten, then, there, where, here, hot, not, got, lot,
   lots, stop, drop, pop, plop, flop, top, hop, "on", "off", or, for, more, love, lovely, move, nose, close, those, rose,
   froze, frozen, over, open, only, most, ghost, gross, soft, lost, roll, troll, frog, dog, fog, come, some, mom, sorry,
   enormous, ginormous, bored, boring, snore, horrible, monster, is, was, has, as, us, this, of, if, ha, ta, ma, da]

respelt: {rawr: rar}

# How an English word can start. One that starts otherwise, such as "vwoop", has a vowel put after its first letter.
sayable_start: >-
  (?:[bcdfgkpstv]h?[lr]|[cdgkstz]h?w|[bcdgkprstwz]h|s(?:ch|h)?[cklmnpqtvw]?h?[lr]?|[gkmp]n|[bdf]j|p[fst]|t[sz]|cz|ll|wr|ng|mc.*|x.*|.)?[aeiouy]
added_vowel: a

# A word with no vowel is a noise if this is found in it,
noise: '(.)\1\1|.([fhmrsz])\2|^(?:mm|zz|ss|ff|rr)|^(?:sh|hm|hmph|hmf|hrm|hrmph|mhm|mph?f|pf|pft|pst|tsk|tch|bzt|zzt)$'
# unless it is written like this.
initials: '[Ww]{3}|WWW|[IVXLC]+|AAA|IEEE|SS[A-RT-Z]|[A-OQ-RT-Z]SS|MM[A-LN-Z]'

# An "r" can carry a noise, as a vowel would.
growl: ['r+', rur]

# The rest are made of these sounds, written as in sound_effects.yaml. The seconds are for each letter.
sounds:
  sh: [{seconds: 0.2, band: [3000, 3300], octaves: 0.45, level: &held [0.3, 1, 1, 0.9, 0.3], volume: 0.55}]
  zh: [{seconds: 0.2, band: [3000], octaves: 0.45, level: *held, volume: 0.4}, &voiced {seconds: 0.17, wave: saw, pitch: [175, 185, 160], jitter: 0.2, band: [250], octaves: 0.6, level: *held, volume: 0.7}]
  s: [{seconds: 0.14, band: [6500], octaves: 0.3, level: *held, volume: 0.45}]
  z: [{seconds: 0.2, band: [5800], octaves: 0.35, tremolo: [175, 0.7], level: *held, volume: 0.55}, *voiced]
  f: &f [{seconds: 0.13, band: [2500], octaves: 1.5, level: *held, volume: 0.35}]
  ph: *f
  th: *f
  v: [{seconds: 0.14, band: [2500], octaves: 1.5, tremolo: [175, 0.7], level: *held, volume: 0.3}, *voiced]
  h: [{seconds: 0.1, band: [1300], level: *held, volume: 0.25}]
  m: &hum [{seconds: 0.2, wave: saw, pitch: [165, 205, 195, 150], jitter: 0.15, band: [280], octaves: 0.8, level: *held, volume: 0.85}]
  n: *hum
  ng: *hum
  l: *hum
  w: *hum
  p: &p [{seconds: 0.06, band: [600], octaves: 1.2, decay: 4, volume: 0.8}]
  b: *p
  t: &t [{seconds: 0.07, band: [4200], octaves: 0.6, decay: 4, volume: 0.7}]
  d: *t
  k: &k [{seconds: 0.07, band: [1900], octaves: 0.5, decay: 4, volume: 0.7}]
  c: *k
  g: *k
  q: *k
  x: *k
  ch: &ch [{seconds: 0.13, band: [3200], octaves: 0.45, decay: 2, volume: 0.6}]
  j: *ch
