title: First Dungeon
subtitle: Count, roll and be brave. For age 4 and up.
version: "1.0"
art: art/fountain.svg
theme: kids
license: CC BY 4.0
colors: {main: "#1f6f8b"}
order: [rules, summary, heroes, tricks, monsters, odds, figures, tokens, maps]
game_day:
  text:
    es: Cuenta, tira el dado y corre hasta la fuente dorada.
    fr: Compte, lance le dé et cours jusqu’à la fontaine dorée.
    de: Zähle, würfle und lauf zum goldenen Brunnen.
  names:
    es: {knight: Kit la Caballera, wizard: Wiz el Mago, fox: Fen el Zorro, archer: Ash el Arquero, dwarf: Dot el Enano, unicorn: Una la Unicornia}
    fr: {knight: Kit la Chevalière, wizard: Wiz le Magicien, fox: Fen le Renard, archer: Ash l’Archer, dwarf: Dot le Nain, unicorn: Una la Licorne}
    de: {knight: Ritterin Kit, wizard: Zauberer Wiz, fox: Fuchs Fen, archer: Bogenschütze Ash, dwarf: Zwerg Dot, unicorn: Einhorn Una}
  ages: 4+
  referee: [rules, monsters, figures, tokens, maps]
  bring: [A ten-sided die, An ordinary die]
credits: |
  Unofficial. After the game that Justin Halliday made for a four-year-old. The words, heroes, monsters, drawings and maps are ours.
