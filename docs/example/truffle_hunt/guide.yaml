seed: 4
lessons:
  - {title: The aim, text: Find more truffles than the Gingers., rule: "4", look: {track: Truffles}}
  - {title: Trot, text: Send a pig to a beech., rule: "2", do: [trot pink-2 0304, end]}
  - {title: Dig, text: The Gingers have moved. Now dig., rule: "3", before: [trot ginger-2 0904, end], do: [dig pink-2]}
