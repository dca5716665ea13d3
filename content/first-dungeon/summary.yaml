kind: sheet
title: My turn
name: My turn
subtitle: Get to the golden fountain!
art: art/fountain.svg
frieze: [paw-print, health-potion, dungeon-gate]
max_pages: 1
blocks:
  - row:
      - panel: true
        title: 1. Move
        column:
          - {picture: walking-boot, height: 1.9in}
          - text: "Roll your **{=odds/roll.hero_die}**.\nMove that far.\nCount out loud!"
      - panel: true
        title: 2. Fight
        column:
          - {picture: crossed-swords, height: 1.9in}
          - text: "Next to a monster?\nYou both roll.\nWho has **more**?"
      - panel: true
        title: 3. Hearts
        column:
          - {picture: art/heart.svg, height: 1.9in}
          - text: "The **smaller** roll\nloses a heart.\nA tie? Roll again!"
  - title: Which is more?
    icon: scales
    note: Find both numbers. The one nearer to 10 wins.
    boxes: [{value: "1"}, {value: "2"}, {value: "3"}, {value: "4"}, {value: "5"}, {value: "6"}, {value: "7"}, {value: "8"}, {value: "9"}, {value: "10"}]
    shape: circle
  - title: My hearts
    icon: hearts
    size: 1in x 1in
    cards: ["1", "2", "3", "4", "5", "6"]
  - title: The end
    icon: round-star
    panel: true
    text: Reach the fountain, and **you win!** No hearts left? Have a rest, and try again.
