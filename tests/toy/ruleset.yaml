id: toy
title: Toy Soldiers
rules: toy
sides:
  red: {title: Reds, color: "#ff8080", counter: "#ff8080"}
  blue: {title: Blues, color: "#80b0ff", counter: "#80b0ff", shape: round}
to_hit: 2
options:
  fog: {title: Hidden ranks, rule: "4.1"}
  bets: {title: Secret bets, rule: "5.1"}
  turn-limit: {title: Turns, type: number, default: 0, most: 500}
  flaw:
    title: A bug, for the checks to find
    type: choice
    default: none
    choices: {none: "", crash: "", dead-end: "", endless: "", spinning: "", invariant: "", unlisted: "", unsaved: "",
              symbol: "", stray: "", peek: "", leak-track: "", leak-odds: "", leak-log: "", leak-undo: ""}
sequence:
  turn:
    - {title: Orders, step: orders, each_seat: true, rule: "1.1"}
    - {title: Bets, step: bets, option: bets, rule: "5.1"}
scenarios: [skirmish, drill]
