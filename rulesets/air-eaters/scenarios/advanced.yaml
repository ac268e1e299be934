id: advanced
title: Advanced game
summary: Adds politics, oil, nuclear weapons and more. Each rule can be switched off.
map: air-eaters
seats: [aliens, terrans]
options:
  politics: true
  antarctica: true
  oil: true
  repair: true
  nuclear-attacks: true
  air-forces: true
  transit-attacks: true
  landing-spaceships: true
  poisoned-air: true
  advanced-victory: true

terrans:
  - {unit: army, nation: us, at: "1117"}
  - {unit: army, nation: nato, at: "1312"}
  - {unit: army, nation: nato, at: "1413"}
  - {unit: army, nation: ee, at: "1311"}
  - {unit: army, nation: sov, at: "1311"}
  - {unit: army, nation: sov, at: "1412"}
  - {unit: army, nation: sov, at: "1410"}
  - {unit: army, nation: sov, at: "1609"}
  - {unit: army, nation: ei, at: "1614"}
  - {unit: army, nation: iis, at: "1613"}
  - {unit: army, nation: ind, at: "1813"}
  - {unit: army, nation: ch, at: "1710"}
  - {unit: sf, at: "1323"}
  - {unit: sf, at: "1316"}
  - {unit: sf, at: "2217"}
  - {unit: sf, at: "1807"}

# Besides the Mothership and its Base.
alien_units: 10
suggested_force: {lander: 4, crawler: 2, base: 3, converter: 1}
