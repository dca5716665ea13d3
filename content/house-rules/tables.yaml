# They print in the book and on the research sheet.
kind: table
title: Tables
copies: 0
die: d6
color: "#47307d"
roll_each: true
entries:
  - name: The Demon
    id: demons
    art: devil-mask
    columns: [Name, Ending, Called, Realm, Who appears as, And wants]
    rows:
      - [Azh, ubel, the Auditor, of Small Hours, a heron in a judge’s wig, a bell silenced for ever]
      - [Mor, ixith, the Dowager, of Wet Ashes, "your own mother, but taller", a true friend told one lie]
      - [Vesk, agog, the Midwife, of the Ninth Stair, a coat full of moths, a saint’s knucklebone]
      - [Ul, omaine, the Understudy, of Unsent Letters, a child with a ram’s shadow, a boundary stone moved]
      - [Ghar, ophrax, the Glutton, of Lost Teeth, a face in cooling fat, a wedding called off]
      - [Ith, azuul, the Late Prince, of the Long Drop, "a door, slightly ajar", your happiest afternoon]
  - name: The Apprentice
    id: apprentices
    art: broom
    columns: [Name, Ending, Called, Home, Who is, And who]
    rows:
      - [Wil, kin, the Unready, of the Tanneries, a runaway heir, reads ahead]
      - [Tam, sy, the Damp, of Goose Green, a goatherd of fifty, tells everyone everything]
      - [Os, bert, the Twice-Expelled, of No Fixed Parish, a very old nine-year-old, sleepwalks towards magic]
      - [Mab, wen, the Keen, of the Debtors’ Gaol, a failed burglar, adopts monsters]
      - [Per, rick, the Singed, of Your Home Village, the mayor’s favourite child, reports to your rival]
      - [Ed, ith, the Other One, of the Wrong Side, a frog until last spring, is better at this than you]
  - name: On the Road
    id: road
    art: horizon-road
    color: "#7a5612"
    roll_each: false
    rows:
      - A toll gate that was not here last week. The paint is wet.
      - Bandits who can count. There is one more of them than you have guards.
      - A rival caravan with a broken axle, and the same goods.
      - Wolves. They have no use for the cargo, only for what pulls it.
      - Pilgrims who beg a lift. One is worth a great deal to somebody.
      - The bridge is gone. Something is sitting where it was, chewing.
