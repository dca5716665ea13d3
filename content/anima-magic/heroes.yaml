# They print as filled-in sheets: see sheets.yaml.
kind: hero
title: Ready heroes
copies: 0
level: 2
entries:
  - {name: Ysolt Tinder, id: ysolt, class: warlock, str: 0, dex: 2, con: 1, wis: 3, gear: "Staff, Most of a cloak, Spare eyebrows"}
  - {name: Mother Comfrey, id: comfrey, class: healer, str: 1, dex: 0, con: 2, wis: 3, gear: "Cudgel, Needle and gut, Boiled sweets"}
  - {name: Brother Anselm, id: anselm, class: canonate, str: 2, dex: 0, con: 1, wis: 3, gear: "Mace and mail, Lantern, A long sermon"}
  - {name: Corvin Lych, id: corvin, class: necromancer, str: 0, dex: 1, con: 2, wis: 3, gear: "Sickle, Folding spade, Bag of knuckles"}
  - {name: Sabeth Vane, id: sabeth, class: mystic, str: 1, dex: 2, con: 0, wis: 3, gear: "Dagger, Hand mirror, Another’s purse"}
  - {name: Hild Ironside, id: hild, class: warrior, str: 3, dex: 1, con: 2, wis: 0, gear: "Longsword and mail, 50 ft of rope, The lunch"}
