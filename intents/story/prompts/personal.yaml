# Twists that know the story. One is skipped when the story can't fill it, or when it would grow too long.
# A hero has no gender, and {possession} and {appearance} may be one or many, so no verb has to agree with them.

good:
  - Everyone cheers for {hero}.
  - "{hero} spots a clue."
  - Someone gives {hero} a paper crown.
  - A tiny fan asks {hero} for an autograph, and offers help.
  - "{hero} does an accidental somersault, and it looks amazing."
  - A lost kitten picks {hero} as its best friend.
  - "{hero} finds a present, and it's for {friend}. What's inside?"
  - "{friend} is in just the right place to help {hero}."
  - "{hero} and {friend} invent a secret signal. What is it?"
  - "{friend} spots something that {hero} missed. What is it?"
  - "{hero} makes {friend} laugh, and everyone feels braver."
  - "{hero} discovers a new trick with {possession}. What is it?"
  - A golden glow spreads over {possession}.
  - Someone admires {possession}, and offers to help.
  - There's a secret message tucked behind {possession}.
  - Thanks to {possession}, a hidden door appears.
  - A little spark of extra magic lands on {possession}.
  - Someone has heard stories about {possession}, and lets you pass.
  - A stranger loves {appearance}, and wants to help.
  - One look at {appearance}, and a crying baby laughs.
  - Today, {appearance} will come in handy. How?
  - Around here, they think {appearance} must be lucky.
  - A painter wants to paint {appearance}, and pays in cookies.
  - Somebody nearby needs a hero who's good at {specialty}.
  - Being good at {specialty} gives {hero} an idea.
  - "{hero} wins a ribbon for being good at {specialty}."
  - You meet someone else who's good at {specialty}.
  - Word gets around that {hero} is great at {specialty}.
  - "{hero} gets closer to {dream}."
  - "{hero} finds a clue about {dream}."
  - A new friend also dreams of {dream}.
  - "{hero} thinks about {dream}, and feels brave."
  - Someone gives {hero} a book about {dream}.
  - You find a secret way around {place}.
  - Someone who knows {place} offers to guide you.
  - You find an old map of {place}.
  - There's treasure hidden somewhere near {place}.
  - You learn a funny secret about {foe}.
  - You find the perfect present for {foe}.
  - "{someone} turns up to help."
  - "{someone} has left you a present. What is it?"
  - A note from {someone} tells you the way.
  - "{someone} has been saying nice things about {hero}."
  - "{someone} sends over a basket of muffins."
  - Remember, {note}. That helps now! How?
  - Good thing you know that {note}.

bad:
  - "{hero} gets stuck in a bucket."
  - "{hero} starts honking like a goose."
  - A frog moves into {hero}'s pocket, and croaks loudly.
  - Someone puts up a wanted poster of {hero}.
  - "{hero} gets picked up by a very large bird."
  - A pot of paint tips all over {hero}.
  - "{hero} and {friend} get stuck together."
  - "{hero} and {friend} swap voices."
  - "{hero} lands right on top of {friend}."
  - "{hero} sneezes, and {friend} turns purple."
  - "{friend} has wandered off. Where to?"
  - "{hero} drops {possession}."
  - Something sticky lands on {possession}.
  - A magpie has its eye on {possession}.
  - A funny smell starts coming from {possession}.
  - A spell shrinks {possession}, for now.
  - Somebody wants {possession}, and won't stop asking.
  - Where did {possession} go?
  - Everyone is staring at {appearance}. No sneaking now!
  - Bubble gum gets all over {appearance}.
  - A guard recognizes {appearance}.
  - A swarm of moths falls in love with {appearance}.
  - A show-off claims to be better at {specialty}.
  - "{hero} forgets how to be good at {specialty}, briefly."
  - A pushy crowd wants lessons in being good at {specialty}.
  - "{hero} daydreams about {dream}, and trips."
  - A sneaky rival also dreams of {dream}.
  - A trickster promises to help with {dream}.
  - A thick fog settles over {place}.
  - Something is snoring, somewhere near {place}.
  - Suddenly {place} would make a good ice rink.
  - Whoever looks after {place} wants you out.
  - Somebody tells {foe} all about you.
  - "{someone} needs rescuing!"
  - "{someone} turns up, in a very bad mood."
  - "{someone} has told everyone your secret."
  - "{someone} wants to play, at the worst possible moment."
  - Remember, {note}. That's a problem now! Why?
  - Somebody sneaky finds out that {note}.
  - text: A squirrel takes a long look at {possession}.
    later: That squirrel is back, and it grabs {possession}!
  - text: A pixie sticks out its tongue at {hero}.
    later: That pixie is back, and ties {hero}'s shoelaces together.
  - text: "{hero} steps on a wizard's sandwich."
    later: The sandwich wizard is back, and gives {hero} donkey ears!
  - text: A tiny leaf sprouts on {hero}'s head.
    later: That leaf on {hero}'s head is now a whole bush.
