setting: farm
monster:
  - A goose who thinks that she owns everything.
  - A turnip that grew, and grew, and got grumpy.
  - A tractor that sleepwalks.
place:
  - A haystack with an upstairs.
  - The pigs' mud bath. Towels are extra.
friend:
  - Buttercup, a cow who is training to jump the moon.
  - Patch, a scarecrow who is scared of crows.
treasure:
  - An egg that hatches a different animal every day.
  - A bucket that fills itself with milkshake.
