# It prints in the book and on the class sheet.
kind: table
name: Whose corpse?
id: corpses
copies: 0
die: d8
columns: [In life, And it still]
roll_each: true
color: "#55504a"
rows:
  - [Tax collector, counts the party]
  - [Midwife, rolls up its sleeves]
  - [Poacher, avoids the path]
  - [Bell-ringer, pulls any rope]
  - [Duellist, bows first]
  - [Nun, disapproves]
  - [Innkeeper, wipes down altars]
  - [Your old tutor, sighs when you cast]
