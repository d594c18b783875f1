setting: cave
monster:
  - A troll who snores rocks loose.
  - Two big eyes in the dark. The rest is very small.
place:
  - A cavern of crystals that sing when you tap them.
  - The bats' bedroom. The beds are on the ceiling.
friend:
  - Flicker, a glowworm who is scared of the dark.
  - Digby, a mole with very thick glasses.
treasure:
  - A lantern that shines around corners.
  - A pickaxe that turns rock into cheese.
