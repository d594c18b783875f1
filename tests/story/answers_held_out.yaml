# Model-written after the cues and examples were settled. Change neither to suit these.
kind:
  [I bring it a bowl of milk, we tell her a story to cheer her up, I want to give him a big squeeze, "I say hi, what's your name",
   I'll help her find her shoe, I let the little one ride on my shoulders, can I make it some toast, I pick him a flower,
   I tell them we won't hurt them, I stroke its nose very gently]
clever:
  [I make some stairs out of books, we could use a bucket and string, I'm gonna look for another door, I set up a tripwire,
   I put soap on it so it slides out, I use a long straw to breathe, I make a glider, let's leave a trail of cheese,
   I listen to find where it's coming from, I plug the hole with my sock]
bold:
  [I karate chop the gate, I wanna throw him in the pond, I shout at him to move, I lift the whole house, I bump him with my shield,
   we charge, I climb up the giant and bonk his head, I pull the door off, I stamp on it, I roar even louder]
quick:
  [I run right past, I jump over the lava, we zoom off on a motorbike, I dodge the snowballs, I grab the key and go,
   I'm going to chase him, I slide under, I run and run and run, I swim across really quick, I duck]
sneaky:
  [I go really really quietly, I hide inside the laundry, I dress up like a pirate so they let me in, we wait until she's asleep,
   I take it without him noticing, I pretend that I'm his mummy, I crawl through the long grass, I make him look the other way,
   I sneak up behind, I turn off the lights and tiptoe]
magic:
  [I make it turn to jelly with my wand, I go invisible, I use my ice powers, I float up to the top, I say bibbidi bobbidi boo,
   I become a giant, I put a spell on the door, I make a unicorn appear, I shrink him, I fly on a cloud]
silly:
  [I do a big burp in his ear, I tickle her with a feather, I do the robot dance, I wear my trousers on my head, I make a monkey noise,
   I tell him a knock knock joke, I throw a pie, I blow a bubble out of my nose, I pull funny faces, I bounce on his tummy]
talk:
  ["Mum, where's my drink", we need to get going soon, have you brushed your hair, "Daddy, can you open this", I need to go to the loo,
   the dog needs a walk, can we have pancakes tomorrow, pop your slippers on, Grandad's on the phone, she took my pencil,
   is there any more cheese in the fridge, I'm just going to hang out the washing, do you want a jumper, it's raining again,
   I had a spelling test today, don't put that in your mouth, what time does the shop close, my sleeve is all wet, shoes off please,
   I'm going to Ella's house on Saturday]
hurt:
  [I hurt my foot, "ow ow, my hand is stuck for real", I've got a nosebleed, I feel sick, my brother banged his head and he's crying,
   I fell down and my knee is bleeding, I can't find my mum, my throat hurts]
scared: [it's getting scary, I'm frightened of the dragon, that bit's too creepy, I don't like this bit, no scary things, make it nicer]
stuck: [I really don't know, I'm stuck, I can't think of one, what do I do, "hmm, I have no idea", help me]
question: [what's it made of, is he big, how many legs has it got, who lives there, is it dangerous, why is she cross, what's in the box, can it talk]
