# What the companion says when it narrates. Its own lines are in intents/story/narrator.yaml, and arrive here as `text`.

told: "{text}"
tale: "{text}"
asked: "{text}"
tried: "{text}"
really_new_hero: "{names:?Shall I make {names:=a new hero/new heroes} called {names}?|That name is new to me. Shall I make a hero with it?}"
really_pet_name: That name is new to me. Shall I give it to the {thing}?
fetch_a_grown_up: >-
  Let's stop. {frightened:?Go and find your grown-up, or call for them, and tell them how you feel.|Go and tell a
  grown-up right now, or shout for one.} When everyone is all right, say, where were we?
keeping_quiet: I'm keeping quiet for now. When everyone is all right, say, where were we?
told_dice: "{many:?Your best is {best}|{faces:=a /}{faces}}."
told_contest: "{faces}, against {against}."
told_check: "{face:?{face} makes }{result}, against {difficulty}."
story_ended: "{asks:?You get the last word!|{bedtime:?|The end!}}"
