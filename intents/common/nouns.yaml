# Endings that inflex makes singular wrongly, each with the right one. The first that fits is used.

zombies: zombie
ixies: ixie
ookies: ookie
brownies: brownie
beasties: beastie
meanies: meanie
baddies: baddie
selkies: selkie
smarties: smartie
" pies": " pie"
wiches: wich
ostriches: ostrich
mosquitoes: mosquito
emus: emu
yetis: yeti
kiwis: kiwi
is: is  # Boris and Doris are no plurals.
