# The cabinet keeps a place for each arc, from career to career.

achievements:
  - id: pending
    group: Stories finished
    title: A Safe Pair of Hands
    text: You saw Alan Pending’s career to its end. He may be wanting an assistant.
    icon: briefcase
    requires: [seen.pending_wanted >= 1]

  - id: gordon
    group: Stories finished
    title: Twelve Twenty-Five
    text: You found out what became of Gordon.
    icon: cup
    requires: [seen.gordon_speech + seen.gordon_shop >= 1]

  - id: kip
    group: Stories finished
    title: Gross Misconduct
    text: You settled Kip Harbottle’s future.
    icon: candy
    requires: [seen.kip_shop + seen.kip_heir >= 1]

  - id: lorna
    group: Stories finished
    title: The Active Voice
    text: You saw Lorna’s novel into the world.
    icon: book
    requires: [seen.lorna_published >= 1]

  - id: mum
    group: Stories finished
    title: What Is It You Do?
    text: You found your mother’s scrapbook.
    icon: home
    requires: [seen.mum_scrapbook >= 1]

  - id: note
    group: Stories finished
    title: See Note 14
    text: You followed Dot’s pension to the end.
    icon: coins
    requires: [seen.note_launch + seen.note_forever >= 1]

  - id: tamsin
    group: Stories finished
    title: Eleven Minutes
    text: You and Tamsin finished it, one way or another.
    icon: clock
    requires: [seen.tamsin_offer >= 1]

  - id: lal
    group: Stories finished
    title: Travelling
    text: You were there when the Chief Executive was named.
    icon: crown
    requires: [seen.lal_named >= 1]

  - id: works
    group: Stories finished
    title: Everything Rests on Us
    text: You decided the fate of the Works.
    icon: wrench
    requires: [seen.works_closure >= 1]

  - id: wendell
    group: Stories finished
    title: Something in the Spring
    text: You saw what Wendell became.
    icon: users
    requires: [seen.wendell_rises + seen.wendell_returns >= 1]

  - id: yusuf
    group: Stories finished
    title: Ten Past Three
    text: You dealt with Yusuf’s leave.
    icon: sun
    requires: [seen.yusuf_leave >= 1]
