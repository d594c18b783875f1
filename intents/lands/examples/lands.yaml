# Lands Far and Fair in a family's own words. Fia Dice and FROTH share those about foes and rests.

meanings:
  attack:
    means: ["{hero+} attacks the {foe} [and got {face+}]"]
    cost: dear
    in_order: true
    examples:
      - "<who> (is going to|is gonna|wants to|want to|wanna|would like to|will|decides to|is about to) (attack|hit|fight|whack|bash|clobber|punch|stab|thump|go for|take on|have a go at|swing at) the <foe> [with <his> <thing>|now|again]"
      - "(Mimo's|he's|she's|i'm) (attacking|gonna attack|going to hit|going for|gonna whack|taking on|gonna fight|having a go at|charging at) the <foe> [with <his> sword|now|next]"
      - "<he> (takes a swing|has a swing|swings <his> axe|takes a whack|throws a punch|makes an attack|launches an attack|aims a kick) at the <foe>"
      - "<can_you> (roll|do|make|run) (an attack|an attack roll|a fight roll) (for Mimo against|for Mimo on|from Mimo on) the <foe>"
      - "<can_you> (roll|do) Mimo's attack (on|against) the <foe>"
      - "(can|could|let|let's have) <who> (attack|hit|fight|whack|have a go at) the <foe> [now|again]"
      - "<both> (both|) (go for|gang up on|are going to attack|want to fight|take on) the (<foe>|<foes>) [together]"
      - "<he> (runs up and|jumps in and|turns round and|draws <his> sword and) (attacks|tries to hit|swings at|goes for) the <foe>"
      - "<he_will> (attack|hit|fight|whack|bash|thump|smack|wallop|slash|kick|bonk|chop|poke|charge|clobber) (the|that) <foe> [with <his> <thing>|now|again|really hard]"

  shoot:
    means: ["{hero+} shoots at the {foe}"]
    cost: dear
    in_order: true
    needs: [shoot, shot, arrow, bow, fire, sling]
    examples:
      - "<who> (is going to|is gonna|wants to|wanna|would like to|will) (shoot|fire at|shoot an arrow at|take a shot at|use <his> bow on) the <foe>"
      - "<he> (lets fly|looses|sends|aims|fires off) an arrow at the <foe>"
      - "<he> (gets out|draws|grabs|raises) <his> (bow|slingshot) and (shoots|fires at|aims at) the <foe>"
      - "(can|could|let) <who> (shoot|fire an arrow at|take a shot at) the <foe>"
      - "<he_will> (shoot|fire <his> bow at|shoot <his> bow at|fire an arrow at|use <his> slingshot on) (the|that) <foe>"

  foe_attacks:
    means: ["the {foe} attacks {hero+}"]
    cost: dear
    in_order: true
    examples:
      - "[now] the <foe> (is going to|is gonna|tries to|wants to|gets to|will) (attack|hit|bite|fight|swing at|go for) <him> [now|back]"
      - "the <foe> (takes a swing|takes a swipe|makes an attack|swings its club|lunges|comes charging) at <him>"
      - "<can_you> (roll|do) the (troll's|orc's|wolf's) attack (on|against) <him>"
      - "(it's the troll's turn and it|the <foe> turns round and|the <foe> roars and) (attacks|goes for|swings at) <him>"
      - "the <foe> (tries to|is going to|wants to|is gonna) (whack|bash|squash|grab|claw|stomp on|thump) <him>"

  befriend:
    means: ["{hero+} befriends the {foe}"]
    cost: dear
    in_order: true
    needs: [friend, persuade, convince, win, talk]
    examples:
      - "<who> (is going to try to|wants to try to|would like to|wanna|is gonna|tries to) (make friends with|be friends with|win over|sweet talk|persuade) the <foe> [instead]"
      - "(can|could|let) <who> [try to|try and] (make friends with|win over|persuade) the <foe>"

  roll_ability:
    means: ["{hero+} rolls {ability} [difficulty {difficulty}]"]
    cost: dear
    needs: [roll, check, test, challenge]
    examples:
      - "<can_you> (do|make|give us|run) a (move|fight|shoot|socialize|conjure) (roll|check|test) for <him> [difficulty three|at difficulty two]"
      - "<he> (needs|has to make|had better make|is going to need|should do) a (move|fight|shoot|socialize|conjure) (roll|check|test) [for that|difficulty two]"
      - "<can_you> roll (Mimo's|his|her) (move|fight|shoot|socialize|conjure) [dice] [against difficulty three]"
      - "(that's|that'll be|that calls for) a (move|shoot|socialize|conjure) (roll|check|challenge) for <him> [difficulty three]"
      - "<he_must> (do|make|try|roll|pass) a (move|fight|shoot|socialize|conjure) (roll|check|test) [for that|difficulty three]"
      - "(give me|i need|let's have|we need) a (move|fight|shoot|socialize|conjure) (roll|check|test) (for|from) <him>"

  add_foe:
    means: ["add {number} {newcomer}", "add a [level {level}] {newcomer}", "add a {newcomer} as a foe"]
    cost: dear
    needs: [add, put, bring, foe, enem, fight, set up]
    examples:
      - "<can_you> (put|stick|throw|bring|drop) (a <foe>|two <foes>|a level two <foe>) (in|into) the (scene|game|fight) [for us|for them to fight]"
      - "<lets> (add|bring in|put in|set up|have) (a <foe>|three <foes>|a level three <foe>) (as the enemy|for them to fight|to fight|as a foe|as our next foe)"
      - "(we need|i want|give us|give them) (a <foe>|two <foes>) to fight"
      - "(the enemy is|our foe is|the next enemy is|the new foe is|they have to fight) (a <foe>|two <foes>|a level two <foe>)"

  foe_status:
    means: ["how is the {foe} doing"]
    examples:
      - "how (many hearts|much health|many hit points|many dice|much life) (has|does) the <foe> (got|have|still have) [left|now]"
      - "(how's|how is) the <foe> (holding up|looking now|doing now|doing for hearts)"
      - "is the <foe> (nearly|almost|already|) (beaten|defeated|done for|knocked out) [yet|now]"
      - "how (badly hurt|tough|strong|beaten up|close to beaten) is (the|this|that) <foe> [now]"
      - "<tell_me> (how the <foe> is doing|the troll's stats|what the <foe> has left|how hurt the <foe> is)"

  who_is_here:
    means: [who are we fighting, who is winning]
    examples:
      - "(how many|which|what) (baddies|bad guys|enemies|monsters|foes) (are still|are there still|have we got|do we have) (standing|left|to fight|left to beat|around)"
      - "(who's|what's|who is) (left|still there|still left) to (fight|beat)"
      - "(are there|have we got) any (baddies|bad guys|enemies|monsters|foes) left"
      - "<tell_me> (who|what) we're (fighting|up against|facing)"

  rest:
    means: ["we rest for {hours} hours", we rest]
    cost: dear
    needs: [rest, camp]
    examples:
      - "(the heroes|the party|our heroes|the whole party|the team) (are going to|is going to|decide to|stop to|stop and|settle down to|sit down and) (rest|have a rest|make camp|take a long rest|rest up) [here|for two hours|by the fire]"
      - "<lets> (have|let|give) (the heroes|the party|our heroes) (rest|a rest|make camp|a good rest) [now|for three hours|to heal up]"
      - "(we|let's|we're going to|we should) (set up camp|pitch camp|make our camp|rest up at camp) [here|now] [and heal|and get our hearts back|and recover]"
      - "(we|let's|we need to) (rest|have a rest|take a rest) (to get our hearts back|to heal up|and recover our dice|so everyone heals)"

  gain_sacks:
    means: ["we find {sacks} sacks", we find a sack]
    cost: dear
    needs: [sack, bags of, bag of]
    examples:
      - "(that's|that makes|that'll be) (two|three|one) [more] (sacks|sack) [of treasure|of gold] for (us|the party|the heroes|you)"
      - "(we|the heroes|you|they) (get to keep|carry off|come away with|are rewarded with|haul away|dig up|walk off with) (two sacks|a sack|three bags) of (treasure|gold|loot)"
      - "<can_you> (write down|put down|mark down|put us down for|add on) (two sacks|a sack|three more sacks) [of treasure|of gold]"
      - "(you|you all|you lot|we|the party) (get to take home|can have|are given|get paid|have won|end up with) (two sacks|a sack) of (treasure|gold)"
      - "(add|put) (two|another two|one more) (sacks|sack) (to|on|in) (our|the) (pile|treasure|total|hoard)"

  spend_sacks:
    means: ["we spend {sacks} sacks", we spend a sack]
    cost: dear
    needs: [sack]
    examples:
      - "(that|it|the boat|the room) (costs|will cost|sets) us [back] (two sacks|a sack|one sack) [of treasure]"
      - "<can_you> (take off|cross off|knock off|subtract) (two sacks|a sack|one sack) [of treasure|of gold]"
      - "(we|the heroes) (hand over|have to pay|give up|are paying|part with) (two sacks|a sack) [of gold] [for it|to the <foe>]"

  treasure:
    means: [how much treasure do we have]
    needs: [treasure, sack, loot, gold]
    examples:
      - "how (much treasure|many sacks|much loot|much gold) (have we got|have we found|are we on|did we collect|are we up to|has the party got) (now|so far|altogether|in total)"
      - "<tell_me> how (much treasure|many sacks|much loot) (we have|we've got|there is)"
      - "(do we have|have we got) any (treasure|sacks|loot) [left|yet]"
      - "(what's|what is|how big is) our (treasure|loot|sack count|pile of treasure) [at|up to|now]"

  next_season:
    means: [next season]
    cost: dear
    needs: [season]
    examples:
      - "<lets> (move on|skip ahead|jump|go on|fast forward|move the game on) (to the next|to a new|by a|one) season"
      - "(a whole|another|the rest of the) season (goes past|passes by|rolls by|has gone by)"
