# Twists for a house.
setting: home

good:
  - The cat shows you the way.
  - The cookie jar is wide open!
  - You land in warm, clean laundry.
  - The doorbell rings. Help has come!
  - Your teddy gives you a wink.
  - The toaster pops you some toast.
  - The sofa cushions fall into a perfect fort.
  - The fridge magnets spell out a clue.
  - There's a tiny door behind the sofa. It's open!
  - The monster under the bed is friendly, and wants to help.
  - The vacuum cleaner rolls up, and offers you a ride.
  - The grown-ups have dozed off on the sofa. Snore!
  - The toys climb out of their box, and wait for orders.
  - The rug lifts up a little. It can fly!
  - The laundry basket makes a wonderful sled.
  - The bathroom spider lets down a ladder for you.
  - The television says, psst! Then it tells you a secret.
  - The mess tidies itself. Nobody will ever know!
  - The clock goes backward. Bedtime is ages away!
  - The bed is extra bouncy today. Boing, up you go!
  - text: You find a flashlight down the back of the sofa.
    gives: flashlight
  - text: You find a saucepan. It's a perfect helmet!
    gives: saucepan helmet
  - A laundry basket drops over {foe}.
  - "{foe} steps on a toy brick. Yow!"
  - text: The curtains wrap around you, and hide you.
    situation: sneaking

bad:
  - You step on a toy brick. Yow!
  - The baby wakes up. Waaah!
  - The bath is overflowing!
  - The sofa swallows your leg.
  - You're wrapped in toilet paper.
  - The cat sits on your head.
  - A grown-up calls, what's all that noise?
  - The vacuum cleaner wakes up, and it's hungry for socks.
  - The flour tips over. Now you look like a ghost!
  - The toy cupboard bursts open, and buries you in teddies.
  - The washing machine is burping bubbles all over the floor.
  - The doorbell rings. It's Auntie, and she wants a kiss!
  - Somebody shouts, bath time! They mean you.
  - You've left jammy handprints all along the wall.
  - You're lost inside a duvet cover. Where's the way out?
  - The floor is lava! Quick, get on something!
  - A noisy toy starts singing, and there's no off switch.
  - The toothpaste squirts all over the ceiling. And you.
  - The laundry pile topples. There's a sock on your nose!
  - The rug slides off down the hall, with you on it.
  - text: "{foe} rolls you up in the rug."
    situation: fight
  - "{foe} is bouncing on the best sofa. You'll get blamed!"
  - text: You step on the creakiest floorboard in the house.
    situation: sneaking
  - text: A tap starts dripping, somewhere.
    later: Remember that dripping tap? The sofa is floating away!
