# A child describes a hero as "I", and the companion reads that back as "they". The longest that fits is used.
{i am: they are, i was: they were, "i'm": "they're", i: they, me: them, my: their, myself: themselves}
