# Twists for asking, persuading and making friends, in any place. "They" are whoever is being talked to.
situation: talk

good:
  - They like your face.
  - They laugh until they snort.
  - They let a secret slip out. What is it?
  - You both love the same food! What is it?
  - Your please is so polite that it sparkles.
  - Your puppy eyes are enormous. Who could stay cross?
  - It turns out that they know your grandma!
  - They think that you're somebody famous, and go all shy.
  - They whisper a hint, and wink with both eyes.
  - Nobody has ever been so nice to them. Sniff!
  - They give you a nickname, Captain Wonderful.
  - They teach you their secret handshake. How does it go?
  - They offer to swap favors. What do they need?
  - text: They like you so much, they give you a friendship bracelet.
    gives: friendship bracelet
  - text: They give you a sticker. It says, very good manners.
    gives: sticker

bad:
  - You call them Mommy, by mistake.
  - You burp, halfway through a word.
  - Your words come out all wibbly wobbly.
  - They start a very long story about their knees.
  - They want a song first. With actions!
  - They keep asking, why? Why? But why?
  - They burst into tears. Big, splashy ones.
  - They copy everything you say, in a silly voice.
  - They want to hear a joke first. Know any?
  - They think you said sausages, and now they want some.
  - They fall asleep while you're talking. Snore!
  - They like you too much, and won't stop hugging you.
  - You promise them something enormous, by accident. What is it?
  - You try to bow, and bonk heads with them.
  - You forget their name, and call them Pickle Pants.
