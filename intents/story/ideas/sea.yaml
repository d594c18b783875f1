setting: sea
monster:
  - A giant squid, who collects ships like bath toys.
  - A shark with a wobbly tooth, and a bad temper.
  - A heap of seaweed with two eyes, and lots of arms.
  - A crab as big as a house, looking for a bigger one.
place:
  - A shipwreck where the fish hold tea parties.
  - A deep, dark trench, lit by jellyfish lamps.
  - A racetrack for seahorses.
  - A city inside one enormous bubble.
friend:
  - Inky, an octopus who squirts when he's embarrassed.
  - Coral, a mermaid who really wants to try socks.
  - Old Shelly, a turtle who remembers everything, slowly.
treasure:
  - A pearl that glows when someone needs help.
  - A golden fork that stirs up whirlpools.
  - A shell that lets you sing like a whale.
