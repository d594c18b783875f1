# Things that heroes keep. Most things in a story are only scenery, so a new one needs "magic", "keeps" or "called".
language: en

lists:
  item: {wildcard: true, most: 5, plain: true, without: [item, called, named, bonus, boost, condition, skill, aspect, attack, spell, die, dice, roll, check]}
  keepsake:
    wildcard: true
    most: 4
    plain: true
    nameless: true
    without: [called, named, lookout, look, eye, eyes, watch, secret, promise, distance, straight, face, hold, grip, tight, close,
              steady, calm, cool, quiet, still, open, shut, closed, busy, away, safe, warm, going, score, count, tally, profile]
  held_item: {}
  scenery: {wildcard: true, most: 3, plain: true, nameless: true, without: [never, almost, nearly]}
  enchanted: {values: [magic, magical, enchanted]}

expansion_rules:
  some: "[a|an|the|some|<their>|a pair of]"
  named_item: "(a|the) thing called [a|an|the|some] {any_name:item}"
  new_item: "(<some> {enchanted:magic} {item}|[a|the] (magic|magical) item [called|named] <some> {item}|<named_item>)"
  known_item: "(<some> {held_item:item}|(the|<their>) (magic|magical) {item}|<named_item>)"
  gives: "(gives|give|gave|hands|hand|passes|pass|lends|tosses|throws)"

intents:
  gain_item:
    data:
      - sentences:
          - "(give|the {scenery:ignored} (gives|hands)) <group> <new_item>"
          - "(give|add) <new_item> to (<group>|{hero}'s (items|inventory))"
          - "{hero} (now has <new_item>|has <new_item> now)"
          - "(<group> (finds|found|gets|get|got|receives|gains|picks up|wins|is given|earns)|i (find|found|get|pick up|win)) <new_item>"
          - "(write down|note) that {hero} (has [got]|owns) <new_item>"
          - "{hero} (finds|found) <new_item> (in|inside|under|on|behind) (a|the) {scenery:ignored}"
          - "give <group> (a|an|the|some) {keepsake:item} to keep"
          - "add <some> {keepsake:item} to {hero}'s (things|items|inventory)"
      - sentences: ["<group> (keeps|keep|(gets|get) to keep) (a|an|the|some) {keepsake:item}"]
        metadata: {alone: true}

  hand_over:
    data:
      - sentences:
          - "{hero} <gives> <known_item> [back|over] to {hero:friend}"
          - "{hero} <gives> {hero:friend} <known_item>"
          - "{hero} lets {hero:friend} have <known_item>"
          - "(give|pass|hand) ((the|{hero}'s) {held_item:item} to {hero:friend}|{hero:friend} the {held_item:item})"
          - "pass {hero:friend} <named_item>"
          - "{hero:friend} (takes|borrows|gets) <known_item> from {hero}"
      - sentences: ["{hero} <gives> it [back|over] to {hero:friend}"]
        requires_context: {last_move: [gain_item, hand_over], replied: true}

  lose_item:
    data:
      - sentences:
          - "<group> (loses|lose|lost|drops|dropped|breaks|broke|uses up|gives away|throws away|sells) <known_item>"
          - "(take|remove) [away] <known_item> [away] from <group>"
          - "(take away|remove) {hero}'s [magic] {held_item:item}"
          - "{hero}'s {held_item:item} (breaks|is (lost|gone|broken|stolen|used up)) [for good]"
          - "(the {held_item:item} is (lost|gone) for good|cross off <known_item>)"

  list_items:
    data:
      - sentences:
          - "what ((does|do) <group> (have|own|carry)|(has|have) <group> got|(is|are) <group> carrying)"
          - "what [magic] (items|things) (does {hero}|do i) have"
          - "[what are|what is in|list] {hero}'s [magic] (items|inventory)"
          - "what [magic] (items|things) do {we:everyone} have"
        lists:
          we: {values: [{in: we, out: true}]}
        metadata: {alone: true}

  who_has:
    data:
      - sentences:
          - "who (has [got]|is carrying) (the {held_item:item}|<named_item>)"
          - "(does {hero} [still] have|has {hero} [still] got) ((the|<their>) {held_item:item}|<named_item>)"
        metadata: {alone: true}
