# Sound within a reply. The names are those in sound_effects.yaml and character_voices.yaml.

events:
  sound_effect: {name: text}
  character_says: {voice: text, text: text}
