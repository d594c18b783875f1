# Model-written and model-labelled answers to the narrator, by what they are. None is trained on.
kind: [I ask the troll if he wants to come with us, I'm going to give her my last cookie, can I pet it, I tell it not to be sad, we
    could make him a birthday card, I blow her a kiss, I want to be his friend, I wrap him up in my scarf so he's warm, I say you can
    have my apple, I'll get the thorn out of its foot, let's ask really politely, I rock the baby to sleep, I bring it a bowl of milk,
  we tell her a story to cheer her up, I want to give him a big squeeze, 'I say hi, what''s your name', I'll help her find her shoe,
  I let the little one ride on my shoulders, can I make it some toast, I pick him a flower, I tell them we won't hurt them, I stroke
    its nose very gently]
clever: [I make a seesaw from a plank, we dig a big hole and cover it with leaves, I look for a button, I use a magnet to get it, I
    tie the sheets together to make a rope, I put honey on the floor so it gets stuck, let's follow the tracks, I'm going to build a
    crane, I pick the lock with a hair clip, I work out the password, I throw a bone so it goes in the cage, I make a raft, I make some
    stairs out of books, we could use a bucket and string, I'm gonna look for another door, I set up a tripwire, I put soap on it so
    it slides out, I use a long straw to breathe, I make a glider, let's leave a trail of cheese, I listen to find where it's coming
    from, I plug the hole with my sock]
bold: [I smash the wall, I'm gonna wallop him, I yell get out of here, I pick up the boulder, I walk right up to him and stare, we all
    push together, I swing my hammer, I grab his horns, I jump on top of him, I do a flying kick, I tug it as hard as I can, I throw
    my spear, I karate chop the gate, I wanna throw him in the pond, I shout at him to move, I lift the whole house, I bump him with
    my shield, we charge, I climb up the giant and bonk his head, I pull the door off, I stamp on it, I roar even louder]
quick: [I run for it, I zip between its feet, we race down the hill, I jump to the side, I'm going to leg it, I catch the egg, I whiz
    by on roller skates, I swim away, I dart through the door, I run faster than him, let's get away, I leap across, I run right past,
  I jump over the lava, we zoom off on a motorbike, I dodge the snowballs, I grab the key and go, I'm going to chase him, I slide under,
  I run and run and run, I swim across really quick, I duck]
sneaky: [I hide in the bushes, I go behind him without making a noise, I pretend I'm a tree, we wait till it's night and then go in,
  I sneak the key out of his pocket, I wear a monster costume so he thinks I'm a monster, I crawl along the floor, I distract her, I
    point and say what's that and then take it, I go on my tippy toes, I put on a wig and glasses, I hide under the bed, I go really
    really quietly, I hide inside the laundry, I dress up like a pirate so they let me in, we wait until she's asleep, I take it without
    him noticing, I pretend that I'm his mummy, I crawl through the long grass, I make him look the other way, I sneak up behind, I
    turn off the lights and tiptoe]
magic: [I turn it into a butterfly, I use my wand, I make it vanish, I say hocus pocus, I fly up into the sky, I make myself tiny, I
    do an ice spell, I magic a door, I use my fairy wings, I make a wish, I throw a sleeping potion, I turn to stone and back, I make
    it turn to jelly with my wand, I go invisible, I use my ice powers, I float up to the top, I say bibbidi bobbidi boo, I become a
    giant, I put a spell on the door, I make a unicorn appear, I shrink him, I fly on a cloud]
silly: [I tickle its tummy, I do a funny walk, I tell him a joke about cows, I make a rude noise with my armpit, I put a pancake on
    my head, I waggle my ears, I pretend to be a chicken, I do a bottom dance, I go cross-eyed, I throw jelly at him, I sing a silly
    song, I wear my shoes on my hands, I do a big burp in his ear, I tickle her with a feather, I do the robot dance, I wear my trousers
    on my head, I make a monkey noise, I tell him a knock knock joke, I throw a pie, I blow a bubble out of my nose, I pull funny faces,
  I bounce on his tummy]
talk: ['Dad, can I have some crisps', I need a poo, put your wellies on, we're leaving in a moment so get ready, 'Mummy, he pinched
    me', have you done your reading, the pasta is nearly done, I left my jumper at Grandma's, watch where you're walking, who wants
    a banana, I'm thirsty, can you pass the salt, did anyone feed the fish, it's your bath next, my friend Oscar has chicken pox, I'll
    ring the plumber in the morning, stop kicking the table, is that the postman, when are we going swimming, 'careful, it''s hot',
  we have to pick up your sister, I can't find the car keys, that's my cup not yours, give your brother some room, 'Mum, where''s my
    drink', we need to get going soon, have you brushed your hair, 'Daddy, can you open this', I need to go to the loo, the dog needs
    a walk, can we have pancakes tomorrow, pop your slippers on, Grandad's on the phone, she took my pencil, is there any more cheese
    in the fridge, I'm just going to hang out the washing, do you want a jumper, it's raining again, I had a spelling test today, don't
    put that in your mouth, what time does the shop close, my sleeve is all wet, shoes off please, I'm going to Ella's house on Saturday]
hurt: [I banged my head, my leg really hurts, 'ow, I''m bleeding', I fell off the bed, I don't feel very well, a wasp stung me, I want
    my mummy, I'm lost for real, I pinched my finger in the drawer and it hurts, my tummy is sore, I hurt my foot, 'ow ow, my hand is
    stuck for real', I've got a nosebleed, I feel sick, my brother banged his head and he's crying, I fell down and my knee is bleeding,
  I can't find my mum, my throat hurts]
scared: [that's too scary, I'm scared, I don't like the witch, it's a bit frightening, can you make it less scary, this is scaring me,
  it's too spooky for me, stop it's scary, it's getting scary, I'm frightened of the dragon, that bit's too creepy, I don't like this
    bit, no scary things, make it nicer]
stuck: [I dunno, 'um, I''m not sure', I can't think, no idea, what should I do, I don't know what to do, this is hard, I haven't a clue,
  I really don't know, I'm stuck, I can't think of one, what do I do, 'hmm, I have no idea', help me]
question: [how tall is he, what colour is it, is she nice, what's he holding, where are we, why is it crying, does it have wings, who's
    there, how deep is the water, what's a kraken, what's it made of, is he big, how many legs has it got, who lives there, is it dangerous,
  why is she cross, what's in the box, can it talk]
