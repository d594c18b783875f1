setting: space
place: [A moon made of socks.]
riddle:
  - question: What has rings but no fingers?
    answer: Saturn.
