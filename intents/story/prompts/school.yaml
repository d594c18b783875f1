# Twists for a school.
setting: school

good:
  - The bell rings. It's playtime!
  - The class hamster squeaks a clue.
  - Your whole class cheers for you.
  - The teacher is looking the other way.
  - The school cook slips you extra pudding.
  - The janitor winks, and unlocks a door.
  - A paper airplane lands in your hair. What does it say?
  - The teacher laughs so hard that her glasses fall off.
  - The principal skips past, and says, no more homework. Ever!
  - The coat cupboard has a secret tunnel at the back!
  - A big kid says, stick with me. I know this school.
  - The librarian whispers exactly what you need to know.
  - The whiteboard writes you a hint, all by itself.
  - The teacher's wheelie chair rolls up. Hop on!
  - The water fountain starts squirting lemonade.
  - The class goldfish blows bubbles in the shape of an arrow.
  - You're line leader! Everybody has to follow you.
  - The school band follows you, playing your very own tune.
  - The little kids think you're a superhero, and want to help.
  - The gym teacher is so impressed that he swallows his whistle.
  - The school skeleton points the way, with a bony finger.
  - It's somebody's birthday, and there's a cupcake for you!
  - The quietest kid in class has a plan. What is it?
  - The pencils line up, and spell out a clue.
  - text: The teacher gives you a gold star, for excellent wiggling.
    gives: gold star
  - text: You find a hall pass. Now you can go anywhere!
    gives: hall pass
  - text: A classmate lends you an extremely sticky glue stick.
    gives: glue stick
  - text: You find a cape in the lost and found box.
    gives: cape
  - A teacher tells {foe} off. No running!
  - "{foe} sits in the finger paint."
  - "{foe} slips on a school dinner. Wheee!"
  - text: A line of children goes by. You blend right in.
    situation: sneaking

bad:
  - The bell rings. You're late!
  - You sit in the glue.
  - The class hamster has escaped!
  - Surprise! It's a spelling test.
  - The glitter tips all over you.
  - Your chair makes a rude noise.
  - Here comes the principal, in very squeaky shoes.
  - A teacher says, and what do you think you're doing?
  - You call the teacher Grandma. The whole class heard.
  - The water fountain squirts you right up the nose.
  - Somebody shouts, I'm telling! And runs off to tell.
  - The recorder club starts practicing. Cover your ears!
  - The gym cupboard bursts open. A hundred balls bounce out!
  - The janitor has just mopped. You slide down the whole hallway!
  - It's picture day, and your hair has gone bananas.
  - Your foot is stuck in the wastebasket. Clomp, clomp!
  - The school cook wants you to taste the cabbage surprise.
  - The littlest class all grab your legs. They want a ride!
  - You lean on a wet painting. There's a cow on you!
  - The school loudspeaker is on. Everybody heard that!
  - The librarian says shush, so hard that you fall over.
  - Somebody's lunch box opens. It's egg. Very old egg.
  - You're stuck in a tiny chair. It comes with you!
  - The gym teacher spots you. Twenty star jumps, now!
  - The school play needs a turnip, and they've picked you.
  - The bell rings, and a crowd of children sweeps you away.
  - "{foe} tells the teacher on you."
  - text: "{foe} squirts you with poster paint."
    situation: fight
  - text: Your shoes squeak all down the school hallway.
    situation: sneaking
  - text: The science experiment starts to bubble.
    later: Remember that science experiment? The school is filling with foam!
  - text: A teacher writes your name in a little book.
    later: Here's that teacher with the little book. Time to explain!
