# Twists for a fight, in any place.
situation: fight

good:
  - You spot {foe}'s ticklish spot.
  - You pop up behind {foe}. Boo!
  - You bounce out of reach. Boing!
  - You duck, and {foe} spins like a top.
  - "{foe} charges, misses, and keeps on going."
  - "{foe} tries to grab you, and gets in a knot."
  - "{foe} bonks into you, and bounces right off."
  - "{foe} shuts both eyes, and fights the wrong way."
  - "{foe} says, ow! Before you've even done anything."
  - "{foe} takes a huge swing, and topples over backward."
  - "{foe} gets a whiff of your socks, and wobbles."
  - You boop {foe} on the nose.
  - You shout, hi-yah! {foe} nearly jumps out of sight.
  - You wriggle free, as slippery as soap.
  - "{hero} slips underneath {foe}. Peekaboo!"
  - text: "{foe} drops a pillow, and you grab it. Pillow fight!"
    gives: pillow

bad:
  - "{foe} tickles you. No fair!"
  - "{foe} gets behind you."
  - "{foe} spins you around."
  - "{foe} sits on you. Oof!"
  - "{foe} boops your nose."
  - "{foe} throws mashed potato. Splat!"
  - "{foe} pulls out an enormous pillow. Whump!"
  - "{foe} dangles you upside down, and gives you a jiggle."
  - "{foe} squashes you in a big, smelly hug."
  - "{foe} gives you a big, slobbery lick. Yuck!"
  - "{foe} bounces you like a ball. Boing, boing!"
  - "{foe} ties your sleeves in a bow."
  - You swing so hard that you twirl like a ballerina.
  - You charge the wrong way, very bravely.
  - You grab somebody, and hold on tight. Oops! It's {friend}.
