# Twists for on board a ship.
setting: ship

good:
  - The sails fill with wind. Whoosh!
  - Dolphins leap up, and lead the way.
  - The ship's parrot squawks a clue.
  - A wave gives you a high five.
  - The whole crew shouts, yo ho, hooray!
  - A rope swings right into your hand.
  - The lookout shouts, land ho! And it smells of cake!
  - A friendly whale gives the ship a push.
  - The ship's cook flips a pancake, right into your mouth.
  - The ship's cat shows you a secret hatch.
  - An octopus climbs aboard, and offers eight helping hands.
  - A mermaid pops up, and whispers which way to sail.
  - The crew sings a sea song about your marvelous knees.
  - A bottle bobs by, with a message. What does it say?
  - Flying fish zoom over the deck, in the shape of an arrow.
  - The ship tips, and slides you just where you wanted.
  - A seagull lands on the mast, and offers to keep watch.
  - The waves lie down flat, for a little nap.
  - It's your turn to steer the ship! Which way?
  - The cannon goes off, and fires popcorn for everybody.
  - A seal pops up beside the ship, and claps for you.
  - The ship's rats line up and salute. Any orders?
  - A pelican lands on deck, and offers you a lift.
  - A barrel bursts open. It's full of chocolate cookies!
  - text: A telescope rolls across the deck, and you grab it.
    gives: telescope
  - text: A wave plops a pirate hat on your head. It fits!
    gives: pirate hat
  - text: A fish jumps aboard, and spits you a gold coin.
    gives: gold coin
  - text: You find a compass in a coil of rope.
    gives: compass
  - "{foe} turns green. Seasick!"
  - A wave slops right over {foe}.
  - A wet fish slaps {foe}. Flap!
  - text: A big loose sail flops down, and hides you.
    situation: sneaking
  - text: The parrot shouts, over there! It points the wrong way.
    situation: sneaking

bad:
  - A big wave soaks you. Sploosh!
  - You feel seasick. Bleurgh!
  - A seagull poops on your head.
  - The sail flops down on you.
  - Your foot's stuck in the mop bucket.
  - A wet fish slaps your cheek.
  - The ship tips, and everybody slides to one end. Wheee!
  - A rope grabs your ankle, and swings you up the mast.
  - The parrot shouts your secret plan to the whole ship.
  - The ship springs a leak. Quick, who has a big toe?
  - The anchor drops, all by itself. Everybody falls over!
  - An octopus grabs the wheel, and steers in circles.
  - The wind stops. Everybody will have to blow!
  - A barrel of pickles rolls across the deck, straight at you.
  - A crab scuttles across the deck, and up your leg.
  - Thick fog rolls in. Which end of the ship is which?
  - A whale scratches its back on the ship. Wobble, wobble!
  - A sea serpent wants the ship for its bath toy.
  - The ship's cook needs you to peel a thousand potatoes.
  - A walrus flops onto the deck, and won't budge.
  - You're rolled up in a hammock, like a sausage.
  - A shark is following the ship. It's wearing a bib.
  - The cannon sneezes, and covers you in soot.
  - Another ship is coming, and its flag has a grumpy face.
  - The deck has just been scrubbed. You skid right across it!
  - Your pajamas are flying from the mast. How did that happen?
  - "{foe} swings past on a rope, cackling."
  - text: "{foe} pops you into an empty barrel."
    situation: fight
  - text: The deck creaks under every single toe.
    situation: sneaking
  - text: A seagull gives you a funny look.
    later: That seagull is back, with two hundred hungry cousins!
  - text: One small, dark cloud follows the ship.
    later: Remember that small cloud? Now it's a storm. Hold on!
