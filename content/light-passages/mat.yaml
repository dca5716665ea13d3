kind: sheet
title: My Hero
name: My Hero
art: art/lantern.svg
orientation: landscape
max_pages: 1
blocks:
  - row:
      - width: 7.9
        cards:
          - {label: Race, icon: village}
          - {label: Ability, icon: round-star}
          - {label: Class, icon: visored-helm}
      - width: 2
        column:
          - fields: [Name]
          - drawing: Keep your hearts here
          - boxes:
              - {label: Level, icon: upgrade}
              - {label: Defence, icon: shield, shape: shield}
  - title: Stack your +1 and −1 counters here
    size: 1.8in x 1in
    across: 5
    cards:
      - {label: Fight + Str, icon: crossed-swords}
      - {label: Shoot + Dex, icon: pocket-bow}
      - {label: Climb + Dex, icon: mountain-climbing}
      - {label: Sneak + Dex, icon: footsteps}
      - {label: Search + Wis, icon: magnifying-glass}
      - {label: Swim + Str, icon: waves}
      - {label: Filch, icon: snatch}
      - {label: Tinker, icon: padlock}
      - {label: Cast, icon: fairy-wand}
      - {label: Repel + Wis, icon: sun}
  - text: "{=abilities/mighty.strip}"
