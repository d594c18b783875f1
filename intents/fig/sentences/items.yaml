# The magic bag and magic items. Everyday things are only story, so a new item needs the bag or the word "magic".
language: en

lists:
  item: {wildcard: true, most: 5, plain: true, without: [item, called, named]}
  held_item: {}
  scenery: {wildcard: true, most: 3, plain: true, nameless: true, without: [never, almost, nearly]}
  magic: {values: [magic, magical, enchanted]}

expansion_rules:
  some: "[a|an|the|some|<their>|a pair of]"
  bag: "[<their>|the] [magic|magical] (bag|backpack|rucksack)"
  pulls: "(pulls|pull|pulled|takes|take|took|gets|get|grabs|grab|fetches|draws|digs|brings|whips)"
  puller: "({hero}|i)"
  new_item: "(<some> {magic} {item}|[a|the] (magic|magical) item [called|named] <some> {item})"
  known_item: "(<some> {held_item:item}|(the|<their>) (magic|magical) {item})"
  gives: "(gives|give|gave|hands|hand|passes|pass|lends|tosses|throws)"

intents:
  pull_from_bag:
    data:
      - sentences:
          - "<puller> <pulls> [out] <some> {item} (out of|from|out from) <bag>"
          - "<puller> (reaches|reach|digs|looks|look|goes) (in|into|inside) <bag> [and] (<pulls> [out]|finds|find|for) <some> {item}"
          - "<puller> (opens|open|uses|use) <bag> (and <pulls> [out]|and finds|to get|to pull out|for) <some> {item}"
          - "({hero} finds <some> {item} in <their> [magic|magical]|i find <some> {item} in my magic) bag"
          - "(pull|take|get) [out] <some> {item} (out of|from) {hero}'s [magic] (bag|backpack)"
        metadata: {strangers: true}

  gain_item:
    data:
      - sentences:
          - "(give|the {scenery:ignored} (gives|hands)) {hero} <new_item>"
          - "(give|add) <new_item> to {hero}['s (items|inventory)]"
          - "{hero} (now has <new_item>|has <new_item> now)"
          - "({hero} (finds|found|gets|got|receives|gains|picks up|wins|is given|earns)|i (find|found|get|pick up|win)) <new_item>"
          - "(write down|note) that {hero} (has [got]|owns) <new_item>"
          - "{hero} (finds|found) <new_item> (in|inside|under|on|behind) (a|the) {scenery:ignored}"

  hand_over:
    data:
      - sentences:
          - "{hero} <gives> <known_item> [back|over] to {hero:friend}"
          - "{hero} <gives> {hero:friend} <known_item>"
          - "(give|pass|hand) ((the|{hero}'s) {held_item:item} to {hero:friend}|{hero:friend} the {held_item:item})"
          - "{hero:friend} (takes|borrows|gets) <known_item> from {hero}"
      - sentences: ["{hero} <gives> it [back|over] to {hero:friend}"]
        requires_context: {last_move: [gain_item, hand_over], replied: true}

  lose_item:
    data:
      - sentences:
          - "{hero} (loses|lost|drops|dropped|breaks|broke|uses up|gives away|throws away|sells) <known_item>"
          - "(take|remove) [away] <known_item> [away] from {hero}"
          - "(take away|remove) {hero}'s [magic] {held_item:item}"
          - "{hero}'s {held_item:item} (breaks|is (lost|gone|broken|stolen|used up))"

  list_items:
    data:
      - sentences:
          - "what (does {hero} (have|own|carry)|has {hero} got|is {hero} carrying)"
          - "what [magic] items (does {hero}|do i) have"
          - "[what are|what is in|list] {hero}'s [magic] (items|inventory)"
          - "(what is in {hero}'s bag|(has|did|can) {hero} [still] (used|use) <bag>)"
          - "what [magic] items do {we:everyone} have"
        lists:
          we: {values: [we]}
        metadata: {alone: true}
