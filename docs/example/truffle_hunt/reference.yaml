rules:
  - id: "1"
    title: The turn
    text: The farms take turns. Each pig may trot or dig, but not both.
  - id: "2"
    title: Trotting
    text: A pig has 3 points. Entering an oak hex costs 2, and other land 1. Ponds and other pigs bar the way.
  - id: "3"
    title: Digging
    text: >-
      Each tree hides one truffle. A pig under it finds that on a roll of 1–4 at an oak, or 1–2 at a beech.
      Rain adds 1 to the highest roll that succeeds, and each rival pig in a neighbouring hex takes 1 away.
  - id: "4"
    title: Winning
    text: After the last turn, the farm with more truffles wins.
