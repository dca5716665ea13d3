# They print on the traits sheet and in the book.
kind: pair
title: The pairs
copies: 0
entries:
  - {left: Selfless, right: Selfish, text: "One potion, and two of you poisoned."}
  - {left: Honest, right: Untrustworthy, text: "The others never saw the second ruby."}
  - {left: Forgiving, right: Merciless, text: "The goblin who stabbed you is crying."}
  - {left: Spiritual, right: Materialistic, text: "The idol’s eyes come out quite easily."}
  - {left: Preserving, right: Destructive, text: "Burning the wood would be quicker."}
  - {left: Bold, right: Cowardly, text: "Somebody has to go first."}
  - {left: Cautious, right: Rash, text: "There is a lever."}
  - {left: Protective, right: Careless, text: "The torchbearer has gone quiet."}
  - {left: Modest, right: Unabashed, text: "The queen asks who killed it."}
  - {left: Believing, right: Doubtful, text: "The frog says that it is a duke."}
  - {left: Friendly, right: Aggressive, text: "That is your drink that he is holding."}
