# Sound within a reply. In writing, an effect is left out, and a character's line is plain text.

sound_effect: ""
character_says: "{text}"
