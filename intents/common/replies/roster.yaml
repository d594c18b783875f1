# Changing a hero, retiring one, and today's party.

renamed: "{old} is now called {hero}."
name_fixed: "Got it, {hero}."
spelled: "{hero}: {letters}."
pronounced: "I'll say it like this: {hero}."
descriptor_changed: "Now {hero} {key:@descriptor_verbs} {text}."
descriptor_cleared: "I've cleared {hero}'s {key}."
title_changed: "{title:?Now it's {hero} the {title}!|{hero} has no title now.}"

# For "to yodel" and "being tall", which can't follow "dreams of" and "has".
descriptor_parts: {wish: "Wants {text}.", manner: "Known for {text}."}
descriptor_verbs: {wish: wants, manner: is known for}

retired: "{heroes} {heroes:=retires/retire}, with our thanks. To play again, say, bring back {hero}."
is_retired: "{hero} has retired. Say, bring back {hero}."
have_retired: "{heroes} {heroes:=has/have} retired."

party_is: "{heroes} {heroes:=is/are} playing."
sitting_out: "{heroes} {heroes:=is/are} sitting out."
everyone_is_here: Nobody is away.
ask_party:
  say: "{first:?Who's playing? Say their names{bench:?, like {bench}}, or say, let's make a hero.|Who's in today? Say their names, or say, the same.}"
  sound: ask

move_names:
  rename: the change of name
  pronounce: the pronunciation
  change_descriptor: "the change to {hero}"
  change_title: "{hero}'s title"
  retire: "{hero} retiring"
  set_party: the change of party
  who_is_playing: the change of party
  sit_out: "{hero} sitting out"
