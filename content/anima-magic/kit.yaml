title: Anima
subtitle: Five kinds of magic, and what each one costs
version: "1.0"
theme: classic
art: magic-palm
license: CC BY 4.0
colors: {main: "#1f3c6b"}
order: [rules, sheets, anima-tracks, reference, classes, warlock, healer, canonate, necromancer, mystic, common, warrior,
  conditions, foes, bell-tower, tokens]
game_day:
  text:
    es: Cada hechizo tiene un precio. ¿Cuánto vas a gastar?
    fr: Chaque sort a un prix. Combien vas-tu dépenser ?
    de: Jeder Zauber hat seinen Preis. Wie viel gibst du aus?
  names:
    es: {comfrey: Madre Comfrey, anselm: Hermano Anselm}
    fr: {comfrey: Mère Comfrey, anselm: Frère Anselm}
    de: {comfrey: Mutter Comfrey, anselm: Bruder Anselm}
  ages: 12+
  summary: reference/your-turn
  seat:
    - {print: reference/anima, copies: casts}
    - {print: reference/reading-a-spell, copies: casts}
    - {print: tokens/anima, copies: anima_tokens}
    - {print: anima-tracks, same: class}
    - {print: warlock, same: class, up_to: level}
    - {print: healer, same: class, up_to: level}
    - {print: canonate, same: class, up_to: level}
    - {print: necromancer, same: class, up_to: level}
    - {print: mystic, same: class, up_to: level}
    - {print: warrior, same: class, up_to: level}
  referee: [rules, {print: common, copies: 1}, foes, conditions, bell-tower, tokens, {print: tokens/anima, copies: 0}]
  bring: ["Dice with 4, 6, 8, 10 and 20 sides"]
credits: >-
  This kit follows the design of the magic in Justin Halliday’s *Heroes Against Darkness*. It is unofficial, and he has
  not endorsed it. The wording, the powers, the foes, every spell but Burning Touch, Burning Ray and Shocking Ray, and
  each rule marked ◆ are ours.
