# What the companion says when it narrates. Its own lines are in intents/story/narrator.yaml, and arrive here as `text`.

told: "{text}"
tale: "{text}"
asked: "{text}"
tried: "{text}"
told_dice: "{many:?Your best is {best}|{faces:=a /}{faces}}."
told_contest: "{faces}, against {against}."
told_check: "{face:?{face} makes }{result}, against {difficulty}."
story_ended: "{asks:?You get the last word!|{bedtime:?|The end!}}"
