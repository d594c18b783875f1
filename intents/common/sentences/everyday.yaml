# What every game understands. Each game has its own handlers for injure, heal, status, hero_status and chances.
language: en

expansion_rules:
  lets: "(let's|let us|can we|we are going to|we will|i want to|we want to)"
  real_dice: "(real|our own|my own|actual|proper|physical) dice"
  foes_side: "([the] (foes|foe|enemies|enemy|monsters|monster|bad guys|baddies|villains)['s]|the other side)"
  tell_me: "[tell (me|us)|remind (me|us)|do you know]"

intents:
  talk:
    data:
      - sentences:
          - "<they> [just] (got|get|gets|have got|has got) (one|two [too]|to)"
          - "{hero} (got|gets|has got) one"
          - "(let's|we|they|you|he|she|i) roll"
          - "{hero} roll[s] with (it|the punches|laughter|joy|delight)"
          - "roll with (it|the punches)"
          - "throw (me|us) [the|a|some] <dice>"
          - "([<lets>] heal|status) (up|quo)"
      # Willing the dice on is not calling them.
      - sentences:
          - "<hoping> <faces> [<hoping>]"
          - "<faces> <hoping>"
          - "[[[five] four] three] two one (go|roll|blast off|lift off|zero)"
          - "one two three (go|roll)"
        expansion_rules:
          hoping: "(come on|go on|go|please|[please] (be|give (me|us)|get|land on)|let it be|(i|we) (want|need)|big)"
        requires_context: {awaiting: faces}
      - sentences: ["([[five] four] three two one|one two three)"]
        requires_context: {few_dice: true}

  injure:
    data:
      - sentences:
          - "(<heroes> [both|all|each]|<everyone>) [just|also|now] <takes> <some_injuries> [each|{again:another}] [<cause>] [<except>]"
          - "(mark|put) <heroes> down for <some_injuries>"
          - "give <heroes> [both|each] <some_injuries> [<cause>]"
          - "(give|add|put|mark) <some_injuries> (to|on|for) (<heroes>|<everyone>)"
          - "[that is|it is] <some_injuries> [each] (for|to) (<heroes>|<everyone>)"
          - "{hero} (got|has got) (a|an|{another}) <injury> [<cause>]"
          - "{hero} (got|has got) {number:count} [{more:another}] (injuries|ouches|wounds)"
          - "{hero} has {another} <injury>"
        metadata: {strangers: true}
      - sentences:
          - "<heroes> [just] (is|are|gets|get|got) injured [{again:another}]"
          - "{hero} [just] (gets|got) hurt [{again:another}]"
          - "give <everyone> <some_injuries> [each] [<except>]"
          - "injure <heroes>"
          - "{hero} you (take|get) <some_injuries>"
          - "{hero} {mishap} (and|so|and so) [he|she|they] <takes> <some_injuries>"
          - "(i|you) (take|get|took) (an|{another}) (injury|ouch)"

  heal:
    data:
      - sentences:
          - "(take|remove|clear|erase) [away] <some_injuries> (off|from|off of|away from) <heroes>"
          - "<group> (loses|lose|heals|heal|recovers|recovers from|gets rid of) <some_injuries>"
        metadata: {strangers: true}
      - sentences:
          - "(heal|cure) (<heroes>|<everyone>) [[by|for|of] <some_injuries>] [{again:another}]"
          - "heal <some_injuries> (for|from|on) <heroes>"
          - "(remove|take away|heal) [one of] {hero}'s <injury>"
          - "(remove|take away|heal) {number:count} of {hero}'s <injuries>"
          - "<heroes> (is|are|gets|get) healed"
          - "{hero} (heals|recovers)"
          - "{hero} gets <some_injuries> back"
          - "{number:count} (less|fewer) <injuries> for <heroes>"
      - sentences:
          - "(remove|clear|heal|take away|erase|get rid of) [all [of]] ({hero}|<everyone>)'s injuries"
          - "take [all [of]] {hero}'s injuries away"
          - "{hero} has no more injuries"
          - "(remove|clear|heal|take [away]|erase) all [[of] the] injuries (from|off|for) (<heroes>|<everyone>)"
          - "(remove|clear|heal) {all_injuries:everyone}"
          - "heal (<heroes>|<everyone>) (fully|completely|all the way)"
          - "(fully|completely) heal (<heroes>|<everyone>)"
          - "(<heroes>|<everyone>) (is|are) (fully healed|completely healed|all healed|all better) [<except>]"
        slots: {all: true}
        lists:
          all_injuries: {values: [{in: "all [[of] the] injuries", out: true}]}

  set_injuries:
    data:
      - sentences:
          - "<group> (is|are|should [only] be) [now|only] on <total_injuries> [now|altogether|in all]"
          - "<group> (has|have) <total_injuries> (altogether|in all|in total)"
          - "(set|put) <group> (to|on|at) <total_injuries>"
          - "that makes <total_injuries> [altogether|in all] for <group>"
        expansion_rules: {total_injuries: "({number:total}|{no:total}) <injuries>"}
        lists: {"no": {values: [{in: "no", out: 0}]}}
        metadata: {strangers: true}

  faces:
    data:
      - sentences: ["[and] [it is|that is] <faces> [<against_faces>]"]
        slots: {bare: true}
        requires_context: {awaiting: faces}
        metadata: {alone: true}
      - sentences:
          - "<they> [just] <got> <faces> [<against_faces>]"
          - "(it|that|they) (was|were|came up|landed on) <faces>"
          - "<named_faces+> [<against_faces>]"
          - "<they> <got> <faces> <named_faces+>"
        requires_context: {awaiting: faces}

  new_scene:
    data:
      - sentences:
          - "[a|time for a|time for the|on to the|onto the] (new|next) scene"
          - "(start|begin|have|do|go to|move to|move on to) (a new|the next|another|a fresh) scene"
          - "[that is|this is|it is] [the] end of (scene|the scene|this scene|that scene)"
          - "(end|finish|close) (scene|the scene|this scene)"
          - "[the|this|that] scene (is over|is done|is finished|ends|has ended|over)"
          - "(change|switch) (scenes|the scene)"
          - "(scene (change|end)|that ends the scene|the scene ends (here|there)|we are done with (this|the) scene)"

  which_scene:
    data:
      - sentences: ["(what|which) (scene|game) (is (it|this)|are we (on|in|playing))"]
        metadata: {alone: true}

  choose_dice:
    data:
      - sentences:
          - "[we are|i am|we will be] (using|rolling|playing with) <real_dice> [today|from now on]"
          - "[we] (use|roll|play with|switch to|have|have got) <real_dice> [today|from now on]"
          - "(turn on real dice|turn real dice on|real dice on|real dice from now on)"
          - "we will roll [the dice] ourselves"
          - "we (will|want to|are going to) roll (the dice|them|all the dice|everything) ourselves"
          - "we [will] roll for <foes_side> [ourselves]"
        slots: {who: players}
      - sentences:
          - "you [can] roll [all] the dice [for (us|me)] [again|from now on]"
          - "roll the dice for (us|me) from now on"
          - "you [can] (do the rolling|roll for us|roll for everyone|roll everything) [again|from now on]"
          - "(stop using|no more|turn off|we are not using|put away the) <real_dice> [anymore|any more]"
          - "(turn real dice off|real dice off)"
          - "(use|go back to|switch to) (your|pretend|virtual) dice"
        slots: {who: companion}
      - sentences:
          - "you [can] roll [the dice] for <foes_side> [from now on]"
          - "you [can] roll <foes_side> dice"
          - "(let the companion roll|roll the dice|roll) for <foes_side>"
          - "we [will] roll (ours|our own|our dice|our own dice) [and] you roll (the rest|theirs|for <foes_side>)"
        slots: {who: shared}

  list_house_rules:
    data:
      - sentences:
          - "(what|which) (are (the|our) house rules|[house] rules are (on|we using))"
          - "[list the|tell (me|us) the] house rules"
        metadata: {alone: true}

  why:
    data:
      - sentences:
          - "(why|how come) [is that|was that]"
          - "explain [that]"
          - "why did that happen"
        requires_context: {replied: true}
        metadata: {alone: true}
      - sentences:
          - "(why|how come) [only|just] ({number}|so many|so few|that many) <dice>"
          - "why (did|does|do) (<they>|{hero:about}) [only] (get|roll|have) [only|just] ({number}|so many|so few) <dice>"
          - "why did (<they>|{hero:about}|it|that) (fail|succeed|lose|win|miss)"
          - "why (was|is) (that|it) (a failure|a success|a tie|something bad|something good|a {number})"
          - "explain (the|that|my|the last) (roll|result|check)"
          - "what (was the last roll|did (<they>|{hero:about}) roll|were the dice)"
      - sentences: [why did that happen]
        requires_context: {rolled: true}
        metadata: {alone: true}

  status:
    data:
      - sentences:
          - "[(give|tell) (me|us) (a|the)|what is (the|our)|game|party] status [report|update|check]"
          - "how (is (everybody|everyone|the party|the team)|are (we|we all|the heroes)) doing [in the game]"
          - "how (is (the party|everyone|everybody)|are the heroes)"
          - "(who is|is anyone|is anybody) (injured|hurt)"
          - "how many injuries (do we have|does (everyone|everybody) have)"
        metadata: {alone: true}

  hero_status:
    data:
      - sentences:
          - "<tell_me> how (is|am) {hero} [doing|feeling]"
          - "tell (me|us) how {hero} is [doing]"
          - "<tell_me> how many <injuries> (does {hero} have|has {hero} [got]|{hero} has|do i have|have i [got]) [left]"
          - "is {hero} (okay|all right|hurt|injured|out cold|passed out|knocked out|awake)"
          - "(does {hero} have any <injuries>|check {hero}'s (injuries|status))"
          - "[what is] {hero}'s status"
          - "status (of|for|on) {hero}"
          - "how (hurt|injured) is {hero}"

  chances:
    data:
      - sentences:
          - "what are (my|our|the|{hero}'s) (chances|odds)"
          - "what is (my|our|{hero}'s) chance"
          - "what chance (do (i|we)|does {hero}) have"
        metadata: {alone: true}

  help:
    data:
      - sentences:
          - "help"
          - "what (can|do|should) (i|we) say [to you|next]"
          - "what (are the|are your) commands"
          - "what (can you do|do you understand)"
          - "(list|tell me) the commands"
          - "(i|we) need [some] help with (the game|the commands|what to say)"
        metadata: {alone: true}

  how_to_play:
    data:
      - sentences:
          - "how (do|can) (we|i|you) play [this|this game|the game]"
          - "how does (this|the) game (work|go)"
          - "(teach|show|tell) (me|us) how to play [this game]"
          - "teach (me|us) [the game|the rules|to play]"
          - "(what are|explain|tell (me|us)) the rules [of (the|this) game]"
          - "(i|we) (do not know|forgot) how to play"
        metadata: {alone: true}

  explain_rule:
    data:
      - sentences:
          - "what (is|are) [a|an|the] {topic} [for|rule]"
          - "what (does|do) [a|an|the] {topic} (do|mean)"
          - "how (does|do) [a|an|the] {topic} work"
          - "(explain|tell (me|us) about|what is the rule for) [a|an|the] {topic}"
          - "how (do|can) (i|we|you) {how_to:topic}"
          - "what happens (when|if) (i|we|you|someone) {what_if:topic}"
        metadata: {alone: true}
      - sentences: ["(which|what) (things|items|treasures) (add|give [us|me]) (a|an extra) die"]
        slots: {topic: things}
        metadata: {alone: true}

lists:
  topic:
    values:
      - {in: "(undo|redo)", out: undo}
      - {in: "real dice", out: real_dice}
      - {in: "(treasures|things)", out: things}
      - {in: "scene[s]", out: scenes}
  how_to: {values: [{in: "(undo|take something back)", out: undo}, {in: "use real dice", out: real_dice}]}
  what_if: {values: [{in: "(start a new|end the|end a) scene", out: scenes}]}
