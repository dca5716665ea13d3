kind: personality
title: Example characters
size: tarot
back: {name: Personality, art: drama-masks, color: "{=reference/traits.color}"}
entries:
  - name: Dame Aldith
    id: aldith
    art: visored-helm
    class: Paladin
    level: 3
    text: Would forgive anyone, given a few more years.
    main: [Selfless, Forgiving, Protective, Bold, Honest]
    scores: {
      Selfless: 15, Selfish: 6,
      Honest: 14, Untrustworthy: 7,
      Forgiving: 12, Merciless: 9,
      Spiritual: 13, Materialistic: 8,
      Preserving: 11, Destructive: 10,
      Bold: 17, Cowardly: 4,
      Cautious: 7, Rash: 14,
      Protective: 14, Careless: 7,
      Modest: 9, Unabashed: 12,
      Believing: 13, Doubtful: 8,
      Friendly: 10, Aggressive: 11,
    }
  - name: Nick Farthing
    id: nick
    art: robber
    class: Thief
    level: 2
    text: A disgrace, but a wholly consistent one.
    main: [Selfish, Untrustworthy, Materialistic, Cautious, Doubtful]
    scores: {
      Selfless: 7, Selfish: 14,
      Honest: 5, Untrustworthy: 16,
      Forgiving: 11, Merciless: 10,
      Spiritual: 4, Materialistic: 17,
      Preserving: 10, Destructive: 11,
      Bold: 8, Cowardly: 13,
      Cautious: 14, Rash: 7,
      Protective: 9, Careless: 12,
      Modest: 8, Unabashed: 13,
      Believing: 6, Doubtful: 15,
      Friendly: 13, Aggressive: 8,
    }
  - name: Sister Maud
    id: maud
    art: nun-face
    class: Cleric
    level: 5
    god: Modest
    text: Humbler than anyone, and tells them so.
    main: [Spiritual, Modest, Believing, Friendly, Honest]
    scores: {
      Selfless: 10, Selfish: 11,
      Honest: 13, Untrustworthy: 8,
      Forgiving: 9, Merciless: 12,
      Spiritual: 16, Materialistic: 5,
      Preserving: 12, Destructive: 9,
      Bold: 11, Cowardly: 10,
      Cautious: 10, Rash: 11,
      Protective: 10, Careless: 11,
      Modest: 8, Unabashed: 13,
      Believing: 15, Doubtful: 6,
      Friendly: 12, Aggressive: 9,
    }
  - name: Wat o’ the Weald
    id: wat
    art: archer
    class: Ranger
    level: 1
    text: Good with trees. Has heard of people.
    main: [Preserving, Cautious, Honest, Modest, Aggressive]
    scores: {
      Selfless: 11, Selfish: 10,
      Honest: 15, Untrustworthy: 6,
      Forgiving: 8, Merciless: 13,
      Spiritual: 12, Materialistic: 9,
      Preserving: 17, Destructive: 4,
      Bold: 9, Cowardly: 12,
      Cautious: 13, Rash: 8,
      Protective: 10, Careless: 11,
      Modest: 10, Unabashed: 11,
      Believing: 7, Doubtful: 14,
      Friendly: 9, Aggressive: 12,
    }
