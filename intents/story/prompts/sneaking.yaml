# Twists for sneaking, hiding and tricks, in any place.
situation: sneaking

good:
  - You're quieter than a sleeping marshmallow.
  - You overhear a secret. What is it?
  - You spot an even better hiding place.
  - You keep so still that you look like a statue.
  - A noise, far away, makes everybody look the other way.
  - You catch your sneeze, just in time. Phew!
  - Your shadow sneaks off the other way, to fool everybody.
  - You say, nobody here! Somebody answers, oh, all right.
  - You breathe in, and go as thin as a noodle.
  - From here you can peek at everything. What do you see?
  - Somebody else is hiding here too, and wants to help.
  - Your tummy starts to rumble, then politely whispers instead.
  - You blend in so well that your friends can't see you.
  - "{foe} is busy singing, with both eyes shut."
  - "{foe} starts to snore."

bad:
  - Your bottom is sticking out.
  - Your knees go creak, creak, creak.
  - Your nose tickles. Ah, ah, choo!
  - You toot. In the quietest bit.
  - You shout, I'm being very quiet!
  - Somebody calls, who's there? You answer, nobody!
  - Your tummy gurgles, as loud as a drain.
  - You get the giggles. Shushing only makes it worse.
  - Somebody is already in your hiding place, and says, go away!
  - You squeeze in to hide, and now you're stuck.
  - Your shadow waves at everybody. Stop that, shadow!
  - Your friends all say shush, very, very loudly.
  - You back into something warm. It's breathing.
  - "{foe} sniffs, and says, I smell heroes!"
  - "{foe} sits down, right next to you."
