# Model-written examples, which teach the narrator to sort a child's answer by its meaning.
# After a change, run scripts/train-ideas.

# Ideas by approach, from the verb on.
approaches:
  kind:
    [give him a cuddle, ask her if she is okay, share my lunch with it, say hello and wave, be its best friend, sing it to sleep,
     offer him some of my sweets, stroke its fur, tell her she looks lovely, say please can we come in, help him carry it,
     make her a cup of tea, put a plaster on its paw, hold his hand, bake them a cake, invite it to my birthday party,
     wipe away her tears, give it my teddy, tell him it's going to be all right, read it a bedtime story, pick some flowers for her,
     let him have a turn, scratch behind its ears, give it some food, talk to him softly, keep her warm with my coat,
     ask if it wants to play with us, say sorry for waking him, draw him a nice picture, look after the baby, rub his tummy,
     take it home to its mummy, give them all ice cream, listen to why he is sad, pay him a gold coin, show her that we are friendly,
     give it a drink of water, tuck it into bed, shake hands and make peace, tell him he did a good job, give her a high five]
  clever:
    [build a bridge out of logs, make a long pole from branches, look for another way in, dig a tunnel underneath, tie a rope to the tree,
     use a mirror to bounce the light, read the instructions, follow the footprints, put a trail of crumbs for it to follow,
     make a key out of wire, stack up boxes to make stairs, catch it in a net, set up a cage with cheese inside, ask him a really hard riddle,
     look at the map, pour water on it so it floats up, use a stick to reach it, find the off switch, put oil on it to make it slippery,
     make a parachute out of a sheet, block the hole with a cork, think of a good plan, swap it for something else, get a ladder,
     use my torch to see, press the buttons in the right order, make a boat, mend it with sticky tape, invent a grabbing machine,
     look through my telescope, search for a secret passage, count them one at a time, take out its batteries, put wheels on it,
     melt the ice with a hair dryer, fish it out with a hook, check if there is a handle, wedge it open with a rock, make a deal with him]
  bold:
    [hit it with my sword, kick the door down, shout go away, charge straight through, lift it over my head, roar like a lion,
     grab it by the tail, punch it on the nose, throw a rock at it, pull with all my might, climb right to the top, jump on its back,
     stand in front and say stop, break it into pieces, tell him i'm not scared of you, wrestle it to the ground, whack it with a stick,
     scare it away, march right in, fight all of them, knock it over, use my super strength, stamp my feet and yell, chop it down,
     hold it up with my shield, swing across on a vine, throw it into the sea, squash it flat, barge past him, dive right in,
     bite him, shoot an arrow, pick him up and spin him round, bang on the gate, rip it open, blast it with my cannon, headbutt it,
     tell her off in a big voice, sit on him, beat him up, drag it out of the way]
  quick:
    [run as fast as i can, zoom past him, jump out of the way, dodge it, race to the other side, grab it and run, slide between his legs,
     hop over really quickly, chase after it, catch it before it falls, ride my bike away, swim super fast, duck under it, run away,
     skate across, get there first, leap from stone to stone, dash through the gap, run round and round until he's dizzy, go on my scooter,
     drive away in a race car, sprint for the door, jump over it, outrun them, gallop off on a horse, whizz down the slide, hurry across,
     get out of there, go like a cheetah, roll under the gate before it shuts, zigzag, paddle as quick as i can, snatch it in a flash]
  sneaky:
    [tiptoe past, hide behind a tree, creep up slowly, wait until he falls asleep, dress up as a guard, crawl under the table,
     take it when she isn't looking, say look over there and slip by, go round the back way, pretend to be a statue, stay very still and quiet,
     throw a stone so he looks the other way, hide inside a barrel, put on a false moustache, swap it for a fake one, spy through the keyhole,
     keep in the shadows, tell him a fib, pinch his keys, cover myself in leaves, go in through the window without a sound,
     pretend i'm the pizza man, follow him secretly, trick her into going outside, slip past like a ninja, get under a blanket so they can't find me,
     copy the king's voice, make a noise somewhere else, walk softly in my socks, tell him his mum is calling, blend in with the wall, play dead]
  magic:
    [cast a spell, wave my wand, turn him into a mouse, make myself invisible, shrink it really small, freeze it with ice powers, fly over it,
     say abracadabra, make it disappear, sprinkle fairy dust, drink a potion to grow big, teleport to the other side, wish it away,
     make a rainbow bridge appear, turn into a dragon, put a sleeping charm on her, zap it with lightning, make it float in the air,
     open a portal, stop time, use my powers, summon a unicorn, grow wings, make a force field, change it to chocolate, walk through the wall,
     hypnotize him, make the plants grow around it, shoot sparkles from my fingers, bring it to life, move it with my mind, call the wind to blow it away]
  silly:
    [do a funny dance, tell a knock knock joke, tickle his feet, pull a face, blow a raspberry, wear a bucket as a hat, do a giant burp,
     cluck like a chicken, throw a custard pie, wiggle my bottom, stand on my head, sing a song about sausages, put my socks on my ears,
     juggle some fish, walk backwards and quack, make him laugh, stick my tongue out, slip on a banana, talk in a squeaky voice, lick it,
     fart really loudly, do the floss, bounce like a kangaroo, cover it in jelly, eat the whole door, paint him pink with spots,
     put spaghetti on his head, act like a monkey, make him smell my stinky feet, spin until i fall over, do a wobbly walk, have a disco,
     say boo boo banana head, put underpants on it, squirt him with ketchup]
  other:
    [go over there, do it, try again, take that one, put it down, go this way, get it, open it, move it a bit, do the same thing, go inside,
     turn it around, have a go, walk on, sit down, get another one, do that, put them in here, keep going, touch it, go home, pick it up]

# The other things that are said while the narrator waits.
ideas:
  [with my sword, a big net, my rope, a ladder, magic, by flying, really fast, on tiptoes, a hug, with a spell, some cheese, bananas, a trampoline,
   i have a laser, i'm a dragon, i've got a magic key, my dog bites him, my owl flies up and gets it, the robot helps us, there's a secret door,
   a big bird comes and carries us, he falls in the mud, it turns into a cake, we are invisible, abracadabra, boo, roar, go away monster,
   please let us through, hello mister troll, i am super strong, i'm not scared, i have wings, karate chop, over the top, under it, with glue,
   my unicorn can do it, sing, dance, run, hide, tickles, i went round the side, i threw a ball for it, i gave him a sweet, we need a boat,
   the dragon can lift us, a rocket, friends, fire, water, the volcano, the dark cave, up the hill, to the castle, the forest, the beach]
talk:
  [i need the toilet, can i have a drink, what's for dinner, i'm hungry, put your shoes on, brush your teeth, it's nearly time to go,
   where did you put your bag, mind the puddle, watch out for that car, have you seen my keys, who left the tap running, eat your peas,
   we need to buy milk, grandma is coming on sunday, i'll call you back later, the phone is ringing, someone's at the door, turn the television off,
   stop hitting your brother, he took my toy, she's sitting in my seat, it's not fair she had more, i spilled my juice, my sock is wet,
   can we go to the park after this, when is daddy coming home, i did painting at school today, we had pizza for lunch, is it raining outside,
   the washing is finished, did you feed the cat, get your feet off the sofa, wipe your nose, do you want some apple, one more bite,
   let me zip that up for you, we're going to be late, i have a meeting at three, what time is it, pass me the remote, the baby is asleep so keep it down,
   i lost my tooth on tuesday, my friend has a new puppy, can you do my laces, i want to wear the blue one, where's my water bottle,
   that's enough now, tidy up please, go and wash your hands, it's your sister's birthday soon, i'm just going to put the kettle on,
   i'm going to start cooking now, i'll be in the kitchen, i have to send an email, we need to leave in a bit, let's get you dressed,
   let's change your nappy, i want to go outside and play, i want a cookie, i don't like broccoli, i finished my milk, i want to sit on your lap,
   look there's a bus, that's our neighbor, the traffic is terrible, how was your day, did you pay the bill, the doctor's appointment is on friday,
   that's right, that's a good idea isn't it, what a mess, thank you very much, oh dear never mind, there you are, here you go, excuse me, bless you,
   it's on the shelf, it's in the car, they're in the drawer, that one is yours, it was very expensive, he said he would be late, she's at work,
   i think so too, i don't think so, i told you already, i didn't do it, it wasn't me, move over, give it back it's mine, leave me alone, get off me,
   put that down please, sit up properly, pick up those crayons, finish your drink, shut the fridge, get down from there, take that out of your mouth,
   say thank you to the lady, wait for the green man, stay on the pavement, go and ask your father, come and sit at the table,
   we went swimming on saturday, i saw a squirrel in the garden, my shoes are too tight, the battery is running low, what shall we have for tea,
   is that your cup, whose turn is it to lay the table, where are my glasses, why is the floor wet, are the kids still playing, how much was it,
   hi how are you, see you later, just a second i'm busy, in a minute, not now, the weather is lovely today, it's getting dark already]
hurt:
  [i hurt my knee, ow that really hurts, my finger is bleeding, i banged my head on the table, i fell off the chair, my tummy feels bad,
   i feel like i'm going to be sick, i've got a splinter and it stings, my brother fell down the stairs, i burnt my hand on the oven,
   something is in my eye and it stings, i shut my thumb in the door, my ear is really sore, i can't move my arm, the cat scratched me and there's blood,
   i don't feel well, ouch ouch my foot, i tripped and my leg is all cut, my sister is hurt and she's crying, i stepped on something sharp]
scared:
  [this is too scary, i'm frightened, i don't like this story it's scary, that's scaring me, make it less spooky, i don't like the monster,
   it's giving me the creeps, i'm a bit scared, can it be not so scary, that bit is horrible, i don't want the scary thing, no more monsters please,
   i'm worried it will get me, it makes me nervous, i don't like it, my little sister is getting upset, that's too creepy for me, i'll have nightmares]
stuck:
  [i don't know, i have no idea, i can't think of anything, what can i do, i'm not sure what to do, it's too tricky, give me a clue, i need help,
   tell me what to do, i haven't got any ideas, beats me, my brain is empty, i'm still thinking, i don't know how, what are my options, no clue]
questions:
  [what does it look like, how big is it, what color is he, is it friendly, who is that, where are we, why is he sad, does it have teeth,
   what is it doing, is there a door, how many are there, what's her name, can it fly, how high is it, what does he want, is it a boy or a girl,
   what's inside, why won't it open, how old is the dragon, what is a troll, is it dark, are they nice, what can i see, what does it eat]
