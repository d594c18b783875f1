# Twists for a castle.
setting: castle

good:
  - A bookcase swings open.
  - The drawbridge comes down.
  - The cook slips you a pie.
  - text: A knight gives you a shield, with a duck on it.
    gives: duck shield
  - The guards are having a nap.
  - A friendly ghost helps out.
  - text: You find the royal key, in the royal jelly.
    gives: royal key
  - A painting whispers a clue.
  - The queen gives you a wink.
  - You spot a secret staircase.
  - A pony trots up, saddled.
  - The jester distracts everyone.
  - text: You find the king's spare crown. It's a bit big.
    gives: spare crown
  - The candles light your way.
  - A suit of armor salutes, and follows your orders.
  - You slide down the banister, right to where you're going.
  - The castle mice know a way through the walls.
  - The princess has a plan, and a ladder.
  - You land in a basket of soft royal laundry.
  - The moat monster offers you a ride across.
  - text: You find the wizard's fizzy potion. What does it do?
    gives: fizzy potion
  - A trumpet sounds. You've been made a knight!
  - There's a chandelier here, just right for swinging.
  - The magic mirror will answer one question.
  - A stone gargoyle offers to keep watch.
  - The royal dog likes you, and sniffs out the way.
  - A suit of armor trips up {foe}. Clang!
  - The feast begins, and everyone goes off to eat.
  - The royal dragon warms your toes, and offers help.
  - The king shuffles by in bunny slippers, and offers to help.
  - text: A pigeon brings you a map of the castle.
    gives: castle map
  - The red carpet rolls out, and whisks you along.
  - A long curtain makes a perfect hiding place.
  - The gardener shows you a gate behind the roses.
  - text: You pull a spoon out of a stone. The royal spoon!
    gives: royal spoon
  - A magic broom sweeps away your footprints.
  - The little prince shares his best hiding spot.
  - The catapult fires a cushion, just where you need one.
  - A long braid of hair drops from the tower.
  - The throne has a secret button, and you find it.
  - The guards think that you're the royal cake tasters.
  - A book flies off the shelf, open at the right page.

bad:
  - The drawbridge goes up.
  - You fall in the moat.
  - A guard shouts, halt!
  - The candles all blow out.
  - A helmet drops onto your head. Clang!
  - You wake the royal baby.
  - The stairs become a slide.
  - A ghost says, boo!
  - The big bell starts ringing.
  - You rip the royal curtains.
  - Bats swoop down the stairs.
  - The gate clangs shut.
  - You're covered in chimney soot.
  - The paintings start tattling.
  - A suit of armor falls over, one piece at a time.
  - You step on the queen's very long cape.
  - The cook hands you a mountain of dishes to wash.
  - The jester follows you around, jingling.
  - The king's crown lands on your head, and sticks.
  - A wall spins around, and you're in another room.
  - The royal trumpeter announces you, very loudly.
  - You put your foot in the royal pudding.
  - The wizard's spell gives you a pig's nose.
  - A knight challenges you to a pillow fight.
  - The royal cat wants to be carried. Right now.
  - The rug slides out from under you.
  - You're swept into a royal dance, and can't get out.
  - A gargoyle spits rainwater all over you.
  - You sit down on a catapult.
  - The dragon in the cellar smells toast, and wakes up.
  - There are nine hundred more stairs to climb.
  - The king makes a new law. No walking, only skipping!
  - A magic broom tries to sweep you outside.
  - You tumble down the laundry chute.
  - The moat monster wants to borrow your boots.
  - The royal geese are loose in the hall.
  - "{foe} rolls you up in the red carpet."
  - The door wants a password, and it's just changed.
  - The royal nanny says that it's your bath time.
  - You're hanging from the chandelier, and it's creaking.
  - text: You leave muddy footprints on the royal carpet.
    later: The butler followed your muddy footprints. He has a mop.
  - text: You spill a drop of the wizard's potion.
    later: That spilled potion has made all the furniture walk!
