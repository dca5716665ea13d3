title: House Rules
subtitle: Five additions to the game that you already play
version: "1.0"
theme: classic
art: rule-book
license: CC BY 4.0
colors: {main: "#24493f"}
order: [rules, reference, manoeuvres, runs, ledger, risks, research, traits-sheet, characters, units, bridge, counters]
credits: >-
  This kit follows five designs: the manoeuvres of *The Final Castle* and the caravans, both from the Necropraxis blog;
  Benjamin Baugh’s way of learning spells, from the same blog; a blogger’s adaptation of *Pendragon*’s personality traits;
  and that blogger’s mass battles, after *Book of War* from Delta’s D&D Hotspot. It is unofficial, and none of them has
  endorsed it. The wording, the tables, the examples and each rule marked ◆ are ours.
