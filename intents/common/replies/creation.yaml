# Making a hero. Every answer is read back before the next question.

creation_begun: {say: ["A new hero!", "Let's make a hero!"], short: ""}
creation_begun_again: A new hero! For the one you began before, say, finish my hero.
creation_question: {say: "{step:@creation_questions}", sound: ask}
creation_questions:
  specialty: What is your hero really good at?
  appearance: What's odd or cool about how they look?
  dream: What's their big dream?
  possession: What magic thing or pet do they own?
  name: What's your hero's name?
answer_noted:
  say: ["{text}!", "{text}. I like it!", "Ooh, {text}!", "{text}. Got it."]
  short: "{text}."
name_noted: "{name}. Good name!"
creation_skipped: [Skipped., We can leave that one.]
creation_again: Let's try that again.
creation_cancelled: Okay, no new hero.
creation_ideas: {say: "{step:@creation_offers}", sound: ask}
creation_offers:
  specialty: "They could be good at {ideas:or}. What do you pick?"
  appearance: "They could have {ideas:or}. How do they look?"
  dream: "They could dream of {ideas:or}. What's their dream?"
  possession: "They could own {ideas:or}. What do they have?"
  name: "How about {ideas:or}? What's their name?"
name_needed: Every hero needs a name. Tell me one, or say, you choose.
hero_made:
  say: "Welcome, {hero}{title:? the {title}}!{more:?| If I misheard the name, say no. Now you can draw your hero.}"
  short: "Welcome, {hero}{title:? the {title}}!"

half_made_kept: I've kept your new hero. Say, finish my hero, to go on.
creation_resumed: Back to your new hero.
no_half_made_hero: No hero is waiting to be finished. Say, let's make a hero.

move_names:
  create_hero: the new hero
  resume_creation: finishing the new hero
  misnamed: the change of name
