# How a parent reads out what is written short. Left alone, a voice says "asterisk" and "Roman eight".

# Before a name.
titles:
  {dr: Doctor, st: Saint, mr: Mister, mrs: Missus, ms: Miz, mx: Mix, prof: Professor, capt: Captain, cpt: Captain,
   sgt: Sergeant, lt: Lieutenant, col: Colonel, gen: General, maj: Major, adm: Admiral, cmdr: Commander,
   rev: Reverend, insp: Inspector, det: Detective, mt: Mount, ft: Fort, mme: Madame}

# After a name. One that is a title too is read this way where no name follows.
suffixes: {dr: Drive, st: Street, rd: Road, ave: Avenue, ln: Lane, sq: Square, jr: Junior, sr: Senior}

# Anywhere. With `goes_on`, the full stop ends no sentence.
goes_on: {e.g: for example, i.e: that is, vs: versus, approx: about, a.k.a: also known as, p.s: P S}
may_end: {etc: et cetera, a.m: A-M, p.m: P-M}

# After a number: for one, and for more.
units:
  {mm: [millimetre, millimetres], cm: [centimetre, centimetres], m: [metre, metres], km: [kilometre, kilometres],
   g: [gram, grams], kg: [kilo, kilos], ml: [millilitre, millilitres], ft: [foot, feet], yd: [yard, yards],
   lb: [pound, pounds], lbs: [pound, pounds], oz: [ounce, ounces], mph: [mile an hour, miles an hour],
   sec: [second, seconds], secs: [second, seconds], min: [minute, minutes], mins: [minute, minutes],
   hr: [hour, hours], hrs: [hour, hours], tsp: [teaspoon, teaspoons], tbsp: [tablespoon, tablespoons],
   p: [penny, pence], ¢: [cent, cents], '%': [percent, percent],
   gp: [gold piece, gold pieces], °: [degree, degrees], °C: [degree, degrees], °F: [degree, degrees]}

# Before a number, and read after it: the unit, and its hundredth.
money:
  $: [[dollar, dollars], [cent, cents]]
  £: [[pound, pounds], [penny, pence]]
  €: [[euro, euros], [cent, cents]]
  ₹: [[rupee, rupees], [paisa, paise]]
  ¥: [[yen, yen], null]
up_to: to
prices:
  both: "{whole} and {small}"
  articles: [a, an]
  scales: {k: thousand, m: million, bn: billion, thousand: thousand, million: million, billion: billion, trillion: trillion}

times:
  minutes: "{hour} {minute}"
  few_minutes: "{hour} oh {minute}"
  on_the_hour: "{hour} o'clock"
  on_the_hour_of_24: "{hour} hundred"
  halves: {a: A-M, p: P-M}

dates:
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  short_months:
    {Jan: January, Feb: February, Mar: March, Apr: April, Jun: June, Jul: July, Aug: August, Sep: September,
     Sept: September, Oct: October, Nov: November, Dec: December}
  day_first: the {day} of {month}
  month_first: "{month} the {day}"
  before_year: [in, year, since, until, till, from, circa, born]
  plurals: {y: ies, "": s}  # of a decade, by its ending
  # Regular expressions. A plural after a number shows that it counts something: "March 3 steps".
  ordinal_ending: st|nd|rd|th
  before_day: "[Tt]he "
  after_day: " (?:of )?"
  not_after_day: ' (?!always|perhaps|comes|does)[a-z]{2,}[^\Wsiu]s\b'

# A Roman numeral counts after these: "Chapter IV" is four. After any other name it ranks: "Henry the eighth".
counted: [act, book, chapter, class, day, episode, gate, level, mark, page, part, phase, room, round, scene, stage,
          tower, type, volume, war, year]
# "I", "V" and "X" are words and letters too, so they rank only after one of these, or one of these and a name.
royal: [king, queen, prince, princess, emperor, empress, pope, tsar, pharaoh, duke, duchess, lord, sir,
        charles, edward, elizabeth, george, henry, james, louis, mary, richard, william]
rank: the {ordinal}

fractions:
  parts: {2: [half, halves], 4: [quarter, quarters]}
  other: ["{ordinal}", "{ordinal}s"]
  one: a
  mixed: "{whole} and {fraction}"
  score: "{got} out of {most}"

# Regular expressions, applied in order before the rest.
signs:
  '(?<!\S)(?:[:;]-?[()DPp]|<3)(?![\w(])': ""
  '(?<=\d) ?[*×] ?(?=\d)|(?<=\d) ?x ?(?=\d)': " times "
  '(?<=\d)x\b': " times"
  '(?:#|\b[Nn]o\. ?)(?=\d)': "number "
  '(?<![\d-])(\d+) ?[-–] ?(?=\d+(?![\d-]))': '\1 to '
  '(?<=\d):(?=\d)': " to "
  '(?<![\w)])[-−](?=\d)': "minus "
  '\b(24)/(7)\b|\b(50)/(50)\b': '\1\3 \2\4'
  '\bw/o\b': without
  '\bw/(?!\w)': with
  '~ ?(?=\d)': "about "
  ' ?& ?': " and "
  ' ?(?:-+>|=>|→) ?': ", "
