# F.I.G. in a family's own words. Fia Dice shares those about fights.

meanings:
  team_up:
    means: ["{helper+} helps [{hero}]", "{hero} helps [{hero}]"]
    cost: dear
    in_order: true
    needs: [help, hand, team, pitch]
    examples:
      - "Luna (is going to help|is gonna help|can help|will help|wants to help) (with this roll|on this one|with the roll|Mimo with his roll|on the next roll)"
      - "Luna (lends|is lending|gives|wants to give) [Mimo] a hand (with this|on this roll|with the roll|for this one)"
      - "(count|add|put) Luna [in] as (helping|a helper|helping out)"

  gain_item:
    means: ["{hero} gets a magic {item}"]
    cost: dear
    examples:
      - "<he> (gets to keep|can keep|can have|is allowed to keep|keeps|gets to have|now owns|is rewarded with|ends up with|takes home|gets given|has earned|may keep) (the|a) (magic|magical|enchanted) <thing> [as a reward|for good|now|forever]"
      - "<can_you> (write down|note down|put down|record|mark down|jot down|remember) [that] (Mimo has|Mimo's got|Mimo now has|Mimo found|she has|Mimo owns) a (magic|magical) <thing> [now]"
      - "<can_you> (add|put|stick) (a|the) (magic|magical) <thing> (on Mimo's list|to Mimo's things|in Mimo's inventory|on her sheet|with Mimo's stuff|down for Mimo)"
      - "(Mimo's|she's|he's) (got|found|won|been given|picked up) a [new|shiny] (magic|magical|enchanted) <thing> (now|to keep|as a prize)"
      - "(the|a) (magic|magical) <thing> (is Mimo's now|goes to Mimo|belongs to Mimo now|is for Mimo to keep)"
      - "(as a reward|for being so brave|in return) (<he> gets|the queen gives <him>|<he> is given) a (magic|magical) <thing>"
      - "(let's give|i'm giving|we'll give|i'll let) <him> [have] a (magic|magical) <thing>"
      - "(the king|the fairy|the old lady|the <foe>|she) (lets|says) <him> (keep|have|take|can keep|can have) (a|the|her) (magic|magical) <thing>"
      - "(Mimo's|his|her) (prize|reward|present|gift|new item) is (a|the) (magic|magical) <thing>"
      - "<he_will> (keep|get|have|be given|take home) (a|the|this) (magic|magical|enchanted) <thing> (as a prize|for helping|from now on|to keep)"
      - "(Mimo|she|he) (has|owns|'s got|gots) a (magic|magical) <thing> now"
      - "(a|one) (magic|magical) <thing> for <him> [to keep|as a reward]"

  hand_over:
    means: ["{hero} gives the {held_item} to {hero}", "give the {held_item} to {hero}"]
    cost: dear
    in_order: true
    examples:
      - "Mimo (hands|passes|gives|is giving|is handing|wants to give|decides to give|is going to give|lends) (<his>|the) [magic] <thing> (over to|to|across to|on to) Luna [to keep|for good|as a present|instead|now]"
      - "Mimo (lets|is letting|will let) Luna (have|keep|borrow|take) (<his>|the) [magic] <thing>"
      - "<can_you> (move|swap|transfer|switch) the [magic] <thing> (from Mimo to Luna|over to Luna|to Luna)"
      - "(he|she) (hands|passes|is giving) (<his>|the) [magic] <thing> [over] to Luna"
      - "Mimo (says|decides|thinks) Luna (can|should) (have|keep|carry|look after) (the|<his>) [magic] <thing>"
      - "Mimo (passes|hands|is passing|gives|slides|is giving) (the|<his>) magic <thing> (along|on|back|over|across) to Luna"

  lose_item:
    means: ["{hero} loses the {held_item}"]
    cost: dear
    examples:
      - "(Mimo's|his|her) [magic] <thing> (is gone forever|is lost for good|got broken|is all used up|has been stolen|is destroyed|has run out of magic|falls in the river and is gone) [cross it off|take it off the list]"
      - "<can_you> (cross|take|scratch|rub|strike) (the|that) [magic] <thing> off (Mimo's list|Mimo's things|for Mimo|her sheet)"
      - "<can_you> (cross off|cross out|get rid of|delete|rub out) (Mimo's|his|her) [magic] <thing>"
      - "<he> (doesn't have|hasn't got|no longer has) (the|<his>) [magic] <thing> (any more|now|anymore)"
      - "<he> (has lost|just lost|has used up|has to give up|has broken|leaves behind) (<his>|the) magic <thing> [for good]"
      - "Mimo (doesn't|does not) (own|have|get to keep) (the|<his>) magic <thing> (any more|now|after that)"
      - "(the|Mimo's) magic <thing> (is gone|got eaten|melted|is broken|got stolen|is lost) [so] (cross it off|take it off|remove it|cross it out|take it away from Mimo)"

  pull_from_bag:
    means: ["{hero} pulls a {pulled} from the bag"]
    cost: dear
    needs: [magic bag, his bag, her bag, magical bag]
    examples:
      - "<he> (rummages|digs around|has a look|feels around|roots about|fishes about|has a dig|searches|sticks <his> hand) in <his> [magic] bag and (pulls out|finds|comes up with|brings out|gets out|out comes|fishes out) a <thing>"
      - "<he> (is going to|wants to|is gonna|would like to) (use|open|look in|reach into) <his> magic bag (and pull out|to pull out|for) a <thing>"
      - "(out of|from) (Mimo's|his|her) magic bag (<he> pulls|<he> takes|<he> gets) a <thing>"

  list_items:
    means: ["what does {hero} have"]
    examples:
      - "(what|which) (magic|magical|special|) (things|stuff|items|bits|gear|treasures|loot) (has <he> got|does <he> have|is <he> carrying|has <he> found|has <he> collected|does <he> own) [now|again|on <him>|at the moment]"
      - "(<tell_me>|read out|go through) (what Mimo's carrying|Mimo's magic things|Mimo's stuff|what items <he> has|Mimo's inventory)"
      - "(does|has) Mimo [still] (have|got) (any|anything) (magic|magic items|magical|magic things)"
      - "(does|has) Mimo still (have|got) (the|<his>) magic <thing>"
      - "(what's|what has|what have) (Mimo|he|she|i) got (on <him>|with <him>|in <his> inventory|so far|for items|that's magic)"

  who_has:
    means: [what magic items do we have]
    needs: [magic, item, inventory]
    examples:
      - "(who|which of us|which hero|which one of you) (has|has got|is carrying|is holding|ended up with|took|kept) the (magic|magical) <thing> [now|again]"
      - "(who's got|who's carrying|where's|where did we put) (the|our) (magic|magical) <thing>"
      - "(what|which) (magic|magical) (things|stuff|items) (have we got|have we found|are we carrying|has everyone got) [so far|between us|altogether]"

  start_conflict:
    means: ["start a {contest} [with the {rival}] [difficulty {difficulty}]", "start a fight [with the {rival}]"]
    cost: dear
    needs: [fight, battle, conflict, race, contest, combat, duel, showdown, chase, competition]
    examples:
      - "(we're|we are) (starting|beginning|going into|getting into|kicking off|now in|about to start) a (fight|battle|conflict|race|contest) [now|here] [with the <foe>|against the <foes>]"
      - "<lets> (kick off|get into|set up|begin|run|go into|do) a (fight|battle|conflict|race|duel) [now] [with the <foe>|against the <foes>] [difficulty four]"
      - "<can_you> (set up|kick off|begin|run|get ready for|count this as) a (fight|battle|conflict|contest) [for us] [with the <foe>] [at difficulty two]"
      - "(it's|this is|now it's) (battle|fight|combat|conflict) time"
      - "(this is|it's|that's) (going to be|turning into|now|officially) a (conflict|proper fight|real battle|boss fight) [difficulty five]"
      - "(a fight|a battle|combat) (breaks out|kicks off|is starting|is on) [now] [with the <foes>]"
      - "(let the|time for the) (battle|fight|race|contest) (begin|commence|to start)"
      - "(let's|can we|time to) (get|have) (a|the|this) (fight|battle|conflict) (going|started|under way|on)"
      - "(this is|it's|we've got|we're in|we have) a (fight|battle|conflict) (now|on our hands|on)"
      - "(<baddies> attack|the <foe> charges|here they come) [so] (it's a fight|we're fighting now|start the battle|fight time|that's a conflict)"

  call_off:
    means: [call off the conflict]
    cost: dear
    needs: [fight, battle, conflict, race, contest, combat]
    examples:
      - "<lets> (stop|end|abandon|drop|forget|quit|get out of|break off) (this|the) (whole|) (fight|battle|conflict|race|combat) (now|here|early|altogether)"
      - "(the|this) (fight's|battle's|conflict is|fight is) (finished|cancelled|done|all over) [now] [they made friends|nobody wins]"
      - "(we're not|we aren't|nobody's) (fighting|in a fight|in a conflict|doing the battle) (any more|anymore|after all)"

  injure_foes:
    means: ["the {foe} takes {injuries} injuries", "the {foe} takes an injury", "{foes} take {injuries} injuries",
            "{foes} take an injury", "the {victim} takes {injuries} injuries", "the {victim} takes an injury"]
    cost: dear
    needs: [injur, ouch, wound, damage, heart, hit point]
    examples:
      - "(that's|that is|that'll be|that counts as) <hurts> (for|to|on|against) (<baddies>|the <foe>)"
      - "(<baddies>|the <foe>) (has to take|have to take|is going to take|should get|ends up with|picks up|gets|takes) <hurts> [for that|from that]"
      - "<can_you> (mark|put|add|write down|count) <hurts> (on|for|against) (<baddies>|the <foe>)"
      - "<can_you> (put|mark) (<baddies>|the <foe>) down for <hurts>"
      - "(that|Mimo|the rock|it) (does|deals|gives) <hurts> to (<baddies>|the <foe>)"
      - "(Mimo hits the <foe>|Mimo bonks it) (so|and) (the <foe>|it) (gets|takes) <hurts>"
      - "<can_you> (knock|take) <hearts> off the <foe>"
      - "(better|we'd better|let's|i'll) (put|mark) (<baddies>|the <foe>) down for <hurts>"
      - "(better|i'm going to|let's) give (<baddies>|the <foe>) <hurts> <because>"

  score:
    means: [who is winning]
    examples:
      - "(are we|who's|is our side|are <baddies>|which side is) (winning|losing|ahead|in the lead|behind) (the fight|this fight|this battle|the conflict|the race|so far|at the moment)"
      - "(what's|what is|<tell_me>|give us) the score (now|so far|in the fight|in this battle|again|at the moment)"
      - "(how's|how is) (the|this|our) (fight|battle|conflict|race) (going|looking|going so far|coming along)"
      - "how (many more|many) (hits|injuries|successes) (do we need|until we win|to beat the <foe>|before we win|till they're beaten)"
      - "(how close are we to|are we close to|have we nearly finished) (winning|beating them|beating the <foe>)"

  explain_passing_out:
    means: [explain passing out, explain knocked out, explain hearts, explain beaten]
    needs: [injur, pass out, passes out, knocked out, heart, faint]
    examples:
      - "how many (injuries|ouches|hits) (can you take|can a hero have|does it take|until|are you allowed|can we have) [before|until|to] (you pass out|pass out|you faint|you're knocked out|someone passes out)"
      - "(when|at what point|how) (do you|does a hero|does someone|do we) (pass out|faint|get knocked out)"
      - "what happens (when|if) (you|a hero|someone|i) (get too many injuries|run out of hearts|have lots of injuries|gets knocked out|faints)"
      - "(what's|what is) the (most|maximum number of|limit on) injuries [you can have]"

  rule_on:
    means: ["turn on {switch}"]
    cost: dear
    examples:
      - "<lets> (have|try|add|include|bring in|start using) (criticals|crits|passing out|the criticals rule) [in our game|today|from now on]"
      - "<can_you> (put|switch|turn) (criticals|crits|passing out|the passing out rule) [back] on [for us]"

  rule_off:
    means: ["turn off {switch}"]
    cost: dear
    examples:
      - "<lets> (drop|skip|leave out|get rid of|do without|stop having) (criticals|crits|passing out|the criticals rule) [in our game|today|from now on]"
      - "(i|we) don't (want|like) (criticals|passing out|the passing out rule|crits) [in our game|any more]"
