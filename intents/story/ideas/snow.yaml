setting: snow
monster:
  - A snowman who wants everybody's noses.
  - A yeti with a cold. Every sneeze is a blizzard.
place:
  - An igloo with forty floors, and a slide.
  - A frozen lake where the walruses do ballet.
friend:
  - Waddle, a penguin who is always chilly.
  - Cocoa, a polar bear who gives the warmest hugs.
treasure:
  - A sled that slides uphill.
  - Mittens that throw their own snowballs.
