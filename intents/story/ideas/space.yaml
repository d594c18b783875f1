setting: space
monster:
  - A space slug, who licks the paint off rockets.
  - An alien with a hundred eyes, who has lost its glasses.
  - A baby black hole, who puts everything in its mouth.
  - A robot pirate, with a robot parrot.
place:
  - A planet made entirely of trampolines.
  - A pancake restaurant on the back of a comet.
  - A junkyard where old robots go to dance.
  - A nursery for baby stars. Be very quiet.
friend:
  - Beep, a lonely satellite who has seen everything.
  - Zub, a green alien who thinks that shoes are pets.
  - Commander Whiskers, the first cat in space.
treasure:
  - A remote control for gravity.
  - A planet small enough to keep in your pocket.
  - A bottle of rocket fizz. One sip, and up you go.
