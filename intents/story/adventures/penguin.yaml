title: The Penguin in the Parcel
about: [penguin, postman, mail, parcel, ice, south pole, seal]
hook: Knock, knock. It's a parcel, and it's kicking. Out climbs a small penguin called Pickle. The label says South Pole, but somebody held it upside down. You put on a mail carrier's hat.
goal: deliver Pickle to the South Pole
beats:
  - place: the post office
    who: the stamp lady
    text: The stamp lady weighs Pickle. No wriggly parcels, she says. Pickle wriggles. How do you get him onto the mail boat?
    look: She has licked so many stamps that she can hardly get her mouth open.
    tries: {sneaky: say that he's a bowling pin, kind: bring her a cup of tea, silly: post yourself too}
    success: Thump! She stamps his tummy, this way up. All aboard!
    failure: She wraps you in brown paper, by mistake. Well, that's one way to get on the boat.
    helps: The stamp lady hurries up, and stamps your plan, approved.
    prize: a roll of sticky tape
    good_for: clever
    then:
      sort: puzzle
      text: The boat chugs through the hottest part of the world. Pickle is drooping like a lettuce. How do you cool him down?
      look: His tongue is hanging out. One of the parcels says, ice cream, do not sit.
      tries: {kind: fan him with a postcard, magic: make him a snow cloud}
      success: Ah, says Pickle, and a little steam comes off him.
      failure: He dives into a tub of ice cream. He'll be pink for the rest of the trip.
  - place: the edge of the ice
    text: Bump! The boat stops at the ice. How will you go on, by sled or by belly slide?
    choice:
      - name: the sled
        like: [sledge, sleigh, ride, dogs, pull]
        who: the lazy seal
        text: The sled is pulled by a seal. At least, it would be, if he weren't lying on it. How do you get him going?
        look: He's shaped like a sausage. He only moves for fish, or for clapping.
        tries: {kind: give him a big clap, clever: dangle a fish on a stick, bold: roll him off}
        success: Flump, flump, flump! It's a bumpy ride, but a fast one.
        failure: You pull the sled, with the seal on it. He says that you're doing very well.
        helps: The lazy seal flumps up, and claps for you, lying down.
      - name: the belly slide
        like: [tummy, slide, sliding, stomach, slip]
        who: the lost polar bear
        text: Whee! You slide smack into a polar bear, covered in stamps. He thinks this is the North Pole. What do you tell him?
        look: He was posted upside down too. He's been wondering why the snowmen all have beaks.
        tries: {kind: write him a new label, sneaky: say it's just behind him, silly: teach him to be a penguin}
        success: That explains a lot, says the bear. He gives you a push, and off you whizz.
        failure: He sits down to think, on Pickle. Pickle shoots out like soap, and you chase after him.
        helps: The lost polar bear is delivered to you by mistake. He's happy to help.
  - place: the South Pole
    sort: puzzle
    text: Here's the South Pole, and ten thousand penguins, all exactly the same. How do you find Pickle's dad?
    look: Black and white, black and white. Penguins know each other by their honks.
    tries: {bold: honk as loud as you can, clever: look for the saddest one, kind: lift Pickle up high}
    success: Everybody honk! And listen. There's an answer, from behind a walrus.
    failure: You ask every single penguin. It's the very last one, of course, behind a walrus.
    then:
      sort: puzzle
      text: Every penguin wants to sign for the parcel. They're all shuffling closer. Show me your waddle! How do you get through?
      look: If one penguin falls over, they all do. And they copy whatever they see.
      tries: {silly: start a conga line, clever: hand out the other mail}
      success: Excuse me. Pardon me. Excuse me. You're through, and smelling of herring.
      failure: They all sign. You come out with little footprints from head to toe.
  - place: the walrus's gate
    foe: the walrus
    text: A walrus is lying across Pickle's front gate. I never get mail, he grumps, so nobody does. How do you deliver Pickle?
    look: He's visiting from the North Pole, and he's homesick. His mailbox has a cobweb in it.
    callbacks:
      - {when: has a roll of sticky tape, text: "Your sticky tape would be just right for wrapping a present."}
      - {when: friend the stamp lady, text: "You remember that the stamp lady gave you a spare stamp."}
      - {when: friend the lazy seal, text: "Oh, move over, Walter, calls the seal."}
    tries: {kind: write him a letter, bold: bounce over his tummy, sneaky: say there's a parcel at his back door}
    success: The walrus humphs, and shuffles over. Pickle runs to his dad, with his flippers out.
    failure: The walrus snorts, and it blows Pickle over the gate, right into his dad's flippers.
    helps: The walrus galumphs up, with a letter for you. It says, you can do it.
endings:
  - {when: friend the walrus, text: "Pickle stands on his dad's warm feet, home at last. The walrus posts you back, first class. He writes to you every week, mostly about fish."}
  - {when: beaten the walrus, text: "Pickle's dad signs for him, with a snowy foot. Ten thousand penguins cheer, and waddle you all the way to the boat."}
ending: One penguin, safely delivered. Pickle gives you his best pebble, and a fishy kiss. You sail home, waddling just a little.
bumpy_ending: Pickle is home, only slightly dented. You sail back, and put your feet up. Knock, knock. It's a very tall parcel, with a giraffe-shaped top.
recap: you set off to deliver a penguin to the South Pole
promise:
  text: send Pickle a postcard
  kept: You sent Pickle a postcard, as promised. He wrote back, on a sardine.
cliffhanger: You look in the parcel, and there's nothing there but a penguin-shaped hole!
