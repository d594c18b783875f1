# Model-written. Children's names that sound a little like a ready-made hero's. No threshold was set on them.
say: ["{} takes an injury", "{} rolls two dice", "{} joins the party", "it's {}'s turn", "{} got a five"]
names: [Ruby, Louie, Maggie, Lottie, Susie, Lexi, Josie, Dougie, Leo, Theo, Mina, Remy, Nico, Mila, Momo, Emma,
        Nina, Lana, Luca, Una, Luisa, Mona, Juno, Lina, Evie, Isla, Avery, Ida, Izzy, Harvey, Heidi, Ava,
        Georgia, Joe, Jordan, Josh, Jude, Joel, Geordie, Lois]
