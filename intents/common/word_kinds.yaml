# Words that take one another's place. After "the red mat", "no, I meant blue" is about the red.
- [red, orange, yellow, green, blue, purple, pink, brown, black, white, gray, grey, gold, golden, silver, rainbow, violet]
- [big, small, little, tiny, huge, giant, enormous, long, short, tall]
- [in, "on", under, over, behind, beside, inside, outside, above, below, near, by]
- [left, right, north, south, east, west, top, bottom, front, back]
- [first, second, third, fourth, fifth, last]
- [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty, hundred]
- [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
- [wooden, metal, stone, glass, paper, iron, plastic]
