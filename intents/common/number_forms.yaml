# How the numbers in a hassil range are said, by their shape. `companion listen` reads this.

negative: "(minus|negative) {number}"
n.n: "{whole}.{tenths}|{whole} point {tenths}"
n.5: "{whole} and a half"
0.n: "point {tenths}"
"0.5": "[a|one] half|half a"
