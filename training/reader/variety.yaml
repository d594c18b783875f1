# What examples.py draws on to vary the corpus's lines.

bench: [Mimo, Luna, George, Loogie, Ivy]
heroes: [Mimo, Luna, George, Loogie, Ivy, Mimo, Luna, George, Pip, Zorblax, Daisy, Rex, Sparkle, Thunder, Bramble, Captain Biscuit,
         Princess Moonbeam, Sir Wiggles, Max, Poppy, Nova, Ziggy, Fang, Willow, Bolt, Coco, Jasper, Mister Pickles, Flick, Elsa, Drago,
         Tilly, Oakley, Shadow, Momo, Kiki, Bruno, Queen Bee, Rocket, Fern, Gus, Will, Mark, May, Rose, Hope, James, Ash, Dot]
players: [Tess, Oliver, Sam, Amira, Noah, Freya, Jack, Priya, Leo, Chloe, Mateo, Ruby, Finn, Zoe, Arjun, Ella, Theo, Maisie, Kai,
          Hannah, Yusuf, Isla, Ben, Grace, Daddy, Grandpa, Ollie, Mia, Charlie, Niamh]
# A hero may be called any of these, so being a hero's name doesn't settle what a word is.
everyday_names: [will, mark, may, rose, hope, bill, chase, dash, rob, pat, sue, jack, bear, fox, king, captain, princess, star, lucky]

joiners: [" and ", ", and ", " so ", ", so ", ". ", ". ", ", ", " and then ", " ", " okay ", ". Right, ", " but "]

# Moves that may share a breath with story, or with each other.
joinable: [roll, faces, help, unhelp, injure, heal, heal_fully, set_injuries, try_heal, status, turn, whose_turn, join, sit_out, gain,
           lose, hand_over, bag, items, who_has, foe, foe_flees, foe_yields, ally, fight, race, end_fight, hurt_foes, attack, shoot,
           foe_attacks, score, new_scene, good, bad, idea, stars, learn, condition, cure, gain_sacks, rest, coin, throw, count_dice]

# Moves that are no idea for a story, and so mean the same while the companion narrates.
while_it_narrates: [roll, faces, count_dice, chances, why, last_roll, real_dice, its_dice, injure, heal_fully, set_injuries, status,
                    describe, turn, whose_turn, join, sit_out, party, who_playing, who_away, who_plays, make_hero, add_hero, rename,
                    items, who_has, recall, recap, just_did, tell_story, list_adventures, goal, next_part, hurry, ending, stop_story,
                    bedtime, hand_back, too_scary, hint, undo, redo, repeat, throw, coin, first, timer, timer_left, timer_cancel, louder,
                    quieter, volume, faster, slower, hush, shorter, pause, resume, there, goodbye, commands, how_to_play, new_game,
                    switch_game, other_request, trouble, sad]

openers: ["companion, ", "okay companion ", "hey computer, ", "oh, hang on, ", "right, ", "whoa, ", "um so ", "ooh ooh ", "okay, okay, "]

# Before one of these moves, stated plainly, each of these makes it only talk.
statements: [faces, injure, heal, gain, lose, hand_over, help, stars, condition, join]
unmeant: ["yesterday ", "last time ", "last week ", "the other day ", "what if ", "imagine if ", "if ", "remember when ", "I hope ",
          "suppose ", "I dreamed that ", "you could say, ", "I bet ", "it's not true that ", "maybe next time ", "otherwise ", "or else "]
