# The parts from which a hero's name and descriptors are heard, in making a hero and in changing one.
language: en

lists:
  own_words: {wildcard: true, across_pauses: true}
  # Free text never ends on one of these by itself: "a hat with a feather in it".
  last_word: {values: [it, her, his, some]}
  wish: {values: [to]}
  is_like: {values: [{in: "(is|am|are|'s|'m|'re)", out: being}, {in: "look[s]", out: looking}]}
  what_sort: {values: [a, an, very, really, super]}
  is_able: {values: [{in: "(can|knows how to|know how to)", out: being able to}]}
  letter:
    values:
      [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
       {in: "(be|bee)", out: b}, {in: "(see|sea)", out: c}, {in: dee, out: d}, {in: gee, out: g}, {in: eye, out: i},
       {in: jay, out: j}, {in: kay, out: k}, {in: el, out: l}, {in: em, out: m}, {in: en, out: n}, {in: oh, out: o},
       {in: "(pea|pee)", out: p}, {in: "(cue|queue)", out: q}, {in: are, out: r}, {in: "(tea|tee)", out: t},
       {in: you, out: u}, {in: vee, out: v}, {in: double you, out: w}, {in: ex, out: x}, {in: why, out: y},
       {in: "(zee|zed)", out: z}, {in: space, out: " "}, {in: "(dash|hyphen)", out: "-"},
       {in: double b, out: bb}, {in: double d, out: dd}, {in: double e, out: ee}, {in: double f, out: ff},
       {in: double g, out: gg}, {in: double l, out: ll}, {in: double m, out: mm}, {in: double n, out: nn},
       {in: double o, out: oo}, {in: double p, out: pp}, {in: double r, out: rr}, {in: double s, out: ss},
       {in: double t, out: tt}, {in: double z, out: zz}]
  # "She wants to find a cat" is kept as "finding a cat", which follows "dreams of".
  own_verb:
    values:
      [{in: be, out: being}, {in: "become[s]", out: becoming}, {in: have, out: having}, {in: "own[s]", out: owning},
       {in: "find[s]", out: finding}, {in: "make[s]", out: making}, {in: "build[s]", out: building},
       {in: "go[es]", out: going}, {in: "get[s]", out: getting}, {in: "see[s]", out: seeing},
       {in: "meet[s]", out: meeting}, {in: "(fly|flies)", out: flying}, {in: "swim[s]", out: swimming},
       {in: "run[s]", out: running}, {in: "jump[s]", out: jumping}, {in: "climb[s]", out: climbing},
       {in: "dance[s]", out: dancing}, {in: "sing[s]", out: singing}, {in: "ride[s]", out: riding},
       {in: "drive[s]", out: driving}, {in: "sail[s]", out: sailing}, {in: "travel[s]", out: traveling},
       {in: "explore[s]", out: exploring}, {in: "discover[s]", out: discovering}, {in: "visit[s]", out: visiting},
       {in: "learn[s]", out: learning}, {in: "know[s]", out: knowing}, {in: "win[s]", out: winning},
       {in: "beat[s]", out: beating}, {in: "defeat[s]", out: defeating}, {in: "fight[s]", out: fighting},
       {in: "save[s]", out: saving}, {in: "rescue[s]", out: rescuing}, {in: "help[s]", out: helping},
       {in: "protect[s]", out: protecting}, {in: "heal[s]", out: healing}, {in: "rule[s]", out: ruling},
       {in: "live[s]", out: living}, {in: marry, out: marrying}, {in: "eat[s]", out: eating},
       {in: "taste[s]", out: tasting}, {in: "cook[s]", out: cooking}, {in: "bake[s]", out: baking},
       {in: "write[s]", out: writing}, {in: "read[s]", out: reading}, {in: "draw[s]", out: drawing},
       {in: "paint[s]", out: painting}, {in: "play[s]", out: playing}, {in: "invent[s]", out: inventing},
       {in: "create[s]", out: creating}, {in: "fix[es]", out: fixing}, {in: "open[s]", out: opening},
       {in: "collect[s]", out: collecting}, {in: "catch[es]", out: catching}, {in: "tame[s]", out: taming},
       {in: "grow[s]", out: growing}, {in: "turn[s]", out: turning}, {in: "talk[s]", out: talking},
       {in: "speak[s]", out: speaking}, {in: "tell[s]", out: telling}, {in: "breathe[s]", out: breathing},
       {in: "shoot[s]", out: shooting}, {in: "throw[s]", out: throwing}, {in: "lift[s]", out: lifting},
       {in: "dig[s]", out: digging}, {in: "hide[s]", out: hiding}, {in: "sneak[s]", out: sneaking},
       {in: "walk[s]", out: walking}, {in: "do[es]", out: doing}, {in: "use[s]", out: using},
       {in: "cast[s]", out: casting}, {in: "control[s]", out: controlling}, {in: "freeze[s]", out: freezing},
       {in: "teleport[s]", out: teleporting}, {in: "disappear[s]", out: disappearing},
       {in: "shrink[s]", out: shrinking}, {in: "change[s]", out: changing}, {in: "hear[s]", out: hearing},
       {in: "smell[s]", out: smelling}, {in: "solve[s]", out: solving}, {in: "stop[s]", out: stopping},
       {in: "bring[s]", out: bringing}, {in: "give[s]", out: giving}, {in: "keep[s]", out: keeping},
       {in: "reach[es]", out: reaching}, {in: "touch[es]", out: touching}, {in: "stay[s]", out: staying},
       {in: "sleep[s]", out: sleeping}, {in: "roar[s]", out: roaring}, {in: "juggle[s]", out: juggling},
       {in: "spin[s]", out: spinning}, {in: "stretch[es]", out: stretching}, {in: "glow[s]", out: glowing},
       {in: "move[s]", out: moving}, {in: "look[s]", out: looking}, {in: "teach[es]", out: teaching},
       {in: "start[s]", out: starting}, {in: "take[s]", out: taking}]

expansion_rules:
  own_words: "{own_words:text} [{last_word:text}]"
  own_doing: "{own_verb:text} [<own_words>|{last_word:text}]"
  own_wish: "(to <own_doing>|{wish:text} <own_words>)"
  good_at: "[really|very|super|so|really really|the] (good|great|best|amazing|awesome|brilliant) (at|with)"
  letter: "[capital] {letter}"
  letters: "<letter> <letter+>"
  a_name: "{new_name:name} [the {new_title:title}]"
  spelled: "(spelled|spelt)"
