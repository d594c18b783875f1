# What recognisers write for the sample heroes' names. A hero who really has one of these names comes first.
Mimo: [mima, memo, nemo, meemo, meemoh, mimmo]
Luna: [lunar, loona, lunah]
Loogie: [lugie, loogy, lugi, loogi]
Ivy: [ivey, ivie, iv]
George: [jorge]
