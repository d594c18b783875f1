# Model-written answers to "What do you do?", by which the cues and examples were tuned.
kind:
  [I ask the troll if he wants to come with us, I'm going to give her my last cookie, can I pet it, I tell it not to be sad,
   we could make him a birthday card, I blow her a kiss, I want to be his friend, I wrap him up in my scarf so he's warm,
   I say you can have my apple, I'll get the thorn out of its foot, let's ask really politely, I rock the baby to sleep]
clever:
  [I make a seesaw from a plank, we dig a big hole and cover it with leaves, I look for a button, I use a magnet to get it,
   I tie the sheets together to make a rope, I put honey on the floor so it gets stuck, let's follow the tracks,
   I'm going to build a crane, I pick the lock with a hair clip, I work out the password, I throw a bone so it goes in the cage,
   I make a raft]
bold:
  [I smash the wall, I'm gonna wallop him, I yell get out of here, I pick up the boulder, I walk right up to him and stare,
   we all push together, I swing my hammer, I grab his horns, I jump on top of him, I do a flying kick, I tug it as hard as I can,
   I throw my spear]
quick:
  [I run for it, I zip between its feet, we race down the hill, I jump to the side, I'm going to leg it, I catch the egg,
   I whiz by on roller skates, I swim away, I dart through the door, I run faster than him, let's get away, I leap across]
sneaky:
  [I hide in the bushes, I go behind him without making a noise, I pretend I'm a tree, we wait till it's night and then go in,
   I sneak the key out of his pocket, I wear a monster costume so he thinks I'm a monster, I crawl along the floor,
   I distract her, I point and say what's that and then take it, I go on my tippy toes, I put on a wig and glasses, I hide under the bed]
magic:
  [I turn it into a butterfly, I use my wand, I make it vanish, I say hocus pocus, I fly up into the sky, I make myself tiny,
   I do an ice spell, I magic a door, I use my fairy wings, I make a wish, I throw a sleeping potion, I turn to stone and back]
silly:
  [I tickle its tummy, I do a funny walk, I tell him a joke about cows, I make a rude noise with my armpit, I put a pancake on my head,
   I waggle my ears, I pretend to be a chicken, I do a bottom dance, I go cross-eyed, I throw jelly at him, I sing a silly song,
   I wear my shoes on my hands]
talk:
  ["Dad, can I have some crisps", I need a poo, put your wellies on, we're leaving in a moment so get ready, "Mummy, he pinched me",
   have you done your reading, the pasta is nearly done, I left my jumper at Grandma's, watch where you're walking, who wants a banana,
   I'm thirsty, can you pass the salt, did anyone feed the fish, it's your bath next, my friend Oscar has chicken pox,
   I'll ring the plumber in the morning, stop kicking the table, is that the postman, when are we going swimming, "careful, it's hot",
   we have to pick up your sister, I can't find the car keys, that's my cup not yours, give your brother some room]
hurt:
  [I banged my head, my leg really hurts, "ow, I'm bleeding", I fell off the bed, I don't feel very well, a wasp stung me,
   I want my mummy, I'm lost for real, I pinched my finger in the drawer and it hurts, my tummy is sore]
scared:
  [that's too scary, I'm scared, I don't like the witch, it's a bit frightening, can you make it less scary, this is scaring me,
   it's too spooky for me, stop it's scary]
stuck: [I dunno, "um, I'm not sure", I can't think, no idea, what should I do, I don't know what to do, this is hard, I haven't a clue]
question:
  [how tall is he, what colour is it, is she nice, what's he holding, where are we, why is it crying, does it have wings,
   who's there, how deep is the water, what's a kraken]
