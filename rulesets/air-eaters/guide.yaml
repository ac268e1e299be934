scenario: basic
seed: 1
lessons:
  - title: The aim
    text: >-
      The Aliens win by bringing Earth's atmosphere down to 0 with their Mothership intact. The Terrans win by stopping
      them for two turns in a row. You will play both sides, the Aliens first.
    rule: "15.0"
    look: {track: Atmosphere}
  - title: Choose the force
    text: >-
      Ten units come with the Mothership. Converters eat the air, Bases build, Crawlers fight, and Landers carry them
      all down. The suggested force has some of each.
    rule: "4.3"
    do: [invade]
  - title: Build
    text: >-
      Each deployed Base can build one unit a turn. The one aboard the Mothership needs a roll of 1 to 3, and has made
      it. A second Converter will double the pace.
    rule: "6.1"
    do: [build converter, end]
  - title: Land a colony
    text: >-
      A Lander flies anywhere with one passenger. Take a Base and a Converter to the Sahara. On land, a Base builds every
      turn without a roll.
    rule: "8.7"
    do: [fly base-2 1616, fly converter-1 1616]
  - title: Hide and raid
    text: >-
      Under the sea a Base builds only half the time, but no Army can reach it. The last Lander takes a Crawler to the
      factories of Texas.
    rule: "8.7"
    do: [fly base-3 1322, fly crawler-1 1118, end]
  - title: Wreck industry
    text: >-
      The black discs count Industrial Units, or IU, which pay for everything Terran. A Crawler devastates one on a
      roll of 1 to 3. Earth is taken by surprise, so nobody fires back this turn.
    rule: "10.4"
    do: [devastate crawler-1 industry]
  - title: Deploy
    text: >-
      A hit, and turn 2 begins. Bases and Converters do nothing until they are deployed, and then never move again.
      Deploy one by clicking it, then the rest at once. The Converter will take a point of air every turn.
    rule: "7.1"
    do: [deploy base-2, deploy-all, end]
  - title: Beam down
    text: >-
      While the Mothership lives, any number of units can beam between it and the deployed Bases. Send the second
      Crawler to guard the colony.
    rule: "8.3"
    do: [beam crawler-2 1616, end]
  - title: The Terrans answer
    text: >-
      Two Armies a turn can be transported to any land hex. They cannot be destroyed, but shoot poorly, and only two can
      fire in one hex. Send both to the colony.
    rule: "8.4"
    do: [transport army-2 1616, transport army-3 1616, end]
  - title: March and sail
    text: >-
      The Crawlers were left in place for you. An Army marches one hex; submarines go anywhere at sea. Send the US Army
      to Texas, and a fleet after the sunken Base.
    rule: "8.6.1"
    before: [end]
    do: [move army-1 1118, move sf-1 1322, end]
  - title: Save the Landers
    text: >-
      Landers fly after the Terrans have moved, and an Army always hits one in its hex. Two were flown back to orbit for
      you. Save a third; the one in Texas stays, to show what happens.
    rule: "8.7"
    before: [fly lander-1 orbit, fly lander-2 orbit]
    do: [fly lander-3 orbit, end]
  - title: Fire back
    text: >-
      The second beaming was passed for you, and the Crawlers have nothing left to shoot. Each Terran unit now fires
      once. An Army destroys a Lander on any roll, but a Base or Converter only on a 1.
    rule: "10.1"
    before: [end]
    do: [fire army-1 lander-4, fire army-2 converter-1, fire army-3 base-2, fire sf-1 base-3]
  - title: Fighting teaches
    text: >-
      Only the Lander fell, but even a miss is useful: most research opens only in a turn with the right kind of
      combat. Land combat has opened lasers, and the wrecked Lander helps the space project.
    rule: "12.2"
    look: {panel: Research}
  - title: Spend the industry
    text: >-
      You have 44 IU, and cannot save them. A project costs 10, and succeeds on 1 or 2, or on 3 with its bonus. Fund
      three; the other 14 were put towards a Submarine Fleet for you.
    rule: "11.2"
    before: [spend sf 14]
    do: [research lb, research saf, research reconversion, end]
  - title: Play on
    text: >-
      Laser Batteries can now be built, and lead to far better weapons. But the Converter has begun to eat the air, and
      the Bases are building. You can play on from here.
    rule: "13.2"
    look: {track: Atmosphere}
