# Model-written. Activities that can come between any two problems. ../README.md has the format and the rules.

- {ask: noise, text: "Heroes need a battle cry. What does yours sound like?", success: Three sparrows fall off a branch.}
- {ask: noise, text: "[growl] That was your tummy! What noise does it make next?", success: It's asking for sandwiches.}
- {ask: noise, text: "Your boots are full of custard. How do they sound?", success: "[splat] You squelch on."}
- {ask: noise, text: "An echo lives here. What do you shout to it?", success: "It shouts back, bananas! It's still learning."}
- {ask: chant, text: "Heroes chant, wibble, wobble, here comes trouble! Can you say it?", success: Your knees feel braver already.}
- {ask: chant, text: "The lucky words are, pickle, pockle, pop! Can you say them?", success: "[sparkle] Your ears tingle with luck."}
- {ask: count, text: "Quick, a toe check! How many have you got?", success: One of them waves.}
- {ask: count, text: "Take five giant steps. Can you count them out loud?", success: "[footsteps] The ground is still wobbling."}
- {ask: name, text: "Snack stop! What's in your lunchbox?", success: "[crunch] Gone in one bite."}
- {ask: name, text: "Something is tickling inside your sock. What is it?", success: So that's where it went!}
- {ask: act, text: "Time for a victory wiggle! Can you wiggle, and shout, done?", success: A worm is very jealous.}
- {ask: act, text: "Freeze like a statue! Then can you shout, done?", success: A pigeon nearly sat on you.}
- {ask: spot, text: "Heroes need sharp eyes. What can you see that's red?", success: Red is lucky today.}
- {ask: spot, text: "Look all around you. What's the biggest thing you can see?", success: That won't fit in your pocket.}
- {ask: riddle, text: "Riddle time! What has a trunk, but never packs it?", answer: an elephant}
- {ask: riddle, text: "Riddle time! What's yellow and bendy, and monkeys love it?", answer: a banana}

# With a living thing that the children brought in
- {ask: noise, text: "{the_thing} {thing:wants/want} a chat. What noise do you make back?", success: "{the_thing} quite {thing:agrees/agree}."}
- {ask: name, text: "{the_thing} {thing:is/are} still here, and hungry. What's for lunch?", success: "[crunch] {the_thing} {thing:wants/want} seconds."}
- {ask: act, text: "Walk like {the_thing}! Can you shout, done, afterward?", success: "{the_thing} {thing:thinks/think} you must be cousins."}

# For bedtime
- {calm: true, ask: noise, text: "Here comes a yawn. How does yours sound?", success: Now the moon is yawning too.}
- {calm: true, ask: count, text: "Three stars come out. Can you count them in a whisper?", success: They twinkle back at you.}
- {calm: true, ask: name, text: "What's the softest thing you can think of?", success: The night feels just like that.}
- {calm: true, ask: act, text: "Take one slow, deep breath. Can you whisper, done?", success: Everything slows down with you.}
- {calm: true, ask: chant, text: "Can you whisper, hush, hush, sleepy brush?", success: "[wind] The wind whispers it too."}
- {calm: true, ask: noise, text: "{the_thing} {thing:is/are} getting sleepy. Can you hum a lullaby?", success: "{the_thing} {thing:sighs/sigh} happily."}
