# The magic bag.
language: en

expansion_rules:
  bag: "[<their>|the] [magic|magical] (bag|backpack|rucksack)"
  pulls: "(pulls|pull|pulled|takes|take|took|gets|get|grabs|grab|fetches|draws|digs|brings|whips)"
  puller: "({hero}|i)"

intents:
  pull_from_bag:
    data:
      - sentences:
          - "<puller> <pulls> [out] <some> {item} (out of|from|out from) <bag>"
          - "<puller> (reaches|reach|digs|looks|look|goes) (in|into|inside) <bag> [and] (<pulls> [out]|finds|find|for) <some> {item}"
          - "<puller> (opens|open|uses|use) <bag> (and <pulls> [out]|and finds|to get|to pull out|for) <some> {item}"
          - "({hero} finds <some> {item} in <their> [magic|magical]|i find <some> {item} in my magic) bag"
          - "(pull|take|get) [out] <some> {item} (out of|from) {hero}'s [magic] (bag|backpack)"
          - "<puller> <pulls> <named_item> (out of|from) <bag>"
        metadata: {strangers: true}

  list_items:
    data:
      - sentences: ["(what is in {hero}'s bag|(has|did|can) {hero} [still] (used|use) <bag>)"]
        metadata: {alone: true}
