rules:
  - {id: "1.1", title: Orders, text: Each soldier takes one order a turn.}
  - {id: "2.1", title: Marching, text: A soldier marches to an empty hex next to his own.}
  - {id: "3.1", title: Firing, text: A low roll removes an enemy in the next hex.}
  - {id: "4.1", title: Fog, text: The enemy's ranks are hidden., status: ruling}
  - {id: "5.1", title: Bets, text: Both call a coin in secret. Red scores if the calls match and Blue if not.}
  - {id: "6.1", title: Victory, text: The last side with a soldier wins., status: reconstructed}
