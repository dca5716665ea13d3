# The first adventure. Each map prints on one page, and can also be laid out with six tiles.
kind: map
entries:
  - name: The Wolf Wood
    id: wood
    ground: grass
    grid: |
      T,,,~,T,,
      @===H===e
      ,,T,~,w,T
      ,,,,~,Tw,
      ,T,,~,,R$
      T,,,~,w,T
    notes: |
      **Tiles:** Road, Bridge, Road. Below them: Trees, Stream, Rocks.
      The stream is rough, so swimmers must roll.
    legend:
      w:
        icon: wolf-head
        secret: true
        label: Wolves
        note: "One for every two heroes. They are hungry. Food from a pack sends them off happy."
      e: {terrain: road, icon: cave-entrance}
      $:
        number: 10
        secret: true
        label: Hidden chest
        note: "Search behind the rock. A goblin dropped a **Heart Potion,** and a very small sock."

  - name: The Rattling Tunnel
    id: tunnel
    grid: |
      #########
      @.^+....#
      #.##..s.#
      #S##...s#
      #$##.s..+
      #########
    notes: |
      **Tiles:** Fork, Corner Door, Corner. Below them: Nook (once it is found), Corner, Corner Door.
      It is dark. Dwarves and elves can see. Did anyone else pack a lantern?
    legend:
      ^:
        icon: full-wood-bucket
        number: 10
        note: "A bucket of stones falls on whoever opens the door, for d4 damage. Search to find it, then Tinker to stop it."
      S:
        number: 12
        note: Search to find it. Then lay the small piece of map with the chest.
      $:
        note: A chest with 20 gold coins and a **Silver Charm.**
      s:
        icon: skeleton
        secret: true
        label: Skeletons
        note: "One for every two heroes. They are playing dice, so heroes can Sneak past."

  - name: The Goblin Hall
    id: hall
    grid: |
      #########
      +@..O.g.#
      #....g.c#
      #.....g.#
      #...O.bL#
      #########
    notes: |
      **Tiles:** Corner Door, Pillar, Corner. Below them: Corner, Pillar, Corner.
    legend:
      g:
        icon: goblin
        secret: true
        label: Goblins
        note: "One for each hero. Put any extra ones by the pillars. They all run if the champion does."
      c:
        icon: goblin-head
        secret: true
        label: Grub
        note: "The Goblin Champion has a key on his belt, which a hero could Filch."
      b: {icon: bed, label: Babies, note: All six sleep through anything.}
      L:
        icon: mountain-climbing
        label: Lantern
        number: 12
        note: "It is on a high shelf, in a cage. Climb to reach it. Open the cage with the key, or Tinker with the same number."
