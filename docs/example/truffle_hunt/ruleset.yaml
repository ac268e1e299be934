id: truffle-hunt
title: Truffle Hunt
summary: Two farms let their pigs into one wood. Reach the oaks first, and get in each other's way.
publisher: The Hexside manual
rules: truffle-hunt
scenarios: [autumn]
sides:
  pink: {title: Pinks, color: "#f7a8bf", counter: "#f9c9d6", ink: "#5a1f33", shape: round}
  ginger: {title: Gingers, color: "#f2a144", counter: "#e58f35", ink: "#3a1e05", shape: cut}
options:
  rain: {title: After rain, text: Truffles are easier to find., rule: "3"}
sequence:
  turn:
    - {title: Forage, step: forage, each_seat: true, rule: "1"}

pace: 3
costs: {meadow: 1, beech: 1, oak: 2}
scents: {beech: 2, oak: 4}
