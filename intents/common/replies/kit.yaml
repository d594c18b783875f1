# The table kit.

thrown_one: "{total}!"
thrown: "{working:?{faces:?{faces}|The dice add up to {sum}}, {working:each} that|{faces:?{faces}. }That} makes {total}!"
dice_kept: "keeping the {end}{many:? {count}},"
sum_done: "{operation:@operations} {number}{rounded:? and rounded down},"
operations: {plus: plus, minus: minus, multiply: times, divide: divided by}
cannot_keep: "With {count:die/dice}, I can keep from one to {count}."
divided_by_zero: Nobody can divide by zero, not even me.
unknown_throw: I don't know that rule, so I've left it. I can add, take away, times, divide, or keep the best or the worst.
no_such_sides: "A die can have from two sides to {most}."
one_kind_of_dice: I throw one kind of dice at a time. Try, roll two d six plus three.
advantage_is_one_die: Advantage is for one die at a time. Say, roll a d twenty with advantage.
coin: {say: "{heads:?Heads|Tails}!", sound: rattle}
coins: {say: "{heads:head/heads} and {tails:tail/tails}!", sound: rattle}
too_many_coins: "I can flip from one coin to {most}."
number_picked: ["{number}!", "I pick {number}!"]
no_such_number: "There's no {odd:?odd|even} number there. Give me a wider choice."
first_to_go: {say: ["{hero} goes first!", "{hero}, you're first!"], sound: rattle}

timer_set: "{time}, starting now!"
time_left: "{time} to go."
timer_changed: "{change} {longer:?more|less}. That's {time} to go."
too_little_left: "The timer has only {time} to go. To stop it, say, cancel the timer."
other_timer: "My one timer is for {length}, with {time} to go. Just call it the timer."
how_long: For how long?
how_much_longer: How much longer?
how_much_shorter: How much shorter?
time_part: "{unit:@time_units}"
time_units:
  hours: "{count:hour/hours}"
  minutes: "{count:minute/minutes}"
  seconds: "{count:second/seconds}"
timer_cancelled: The timer is off.
timer_undone: {say: "The timer is as it was, with {time} to go.", sound: undo}
no_timer: There's no timer running. Say, set a timer for two minutes.
no_such_time: "Tell me how long, up to {most:hour/hours}. Say, set a timer for two minutes."
time_is_up: Time's up!

pace_changed: "{faster:?Faster|Slower}. Like this?"
fastest: That's as fast as I can talk.
slowest: That's as slow as I can talk.
