# Each career has one crisis, drawn by the opening card.

state:
  crisis.kind: { initial: none }
  crisis.lean: { initial: 0, hidden: true, better: neither }

upkeep:
  # A career begun before there were crises or grudges catches up here, once. It is too late for a
  # crisis above the fourth floor.
  - label: People remember
    requires: [crisis.kind == none]
    effects:
      - crisis.kind set pick(merger, audit, strike, sinking)
      - crisis.kind set missed if stage not in mailroom | cubicle
      - relationships.dot.grudge set 25 if chose.rubber_bands == unwind
      - relationships.dot.grudge set 60 if chose.note_forever == thanks
      - relationships.tamsin.grudge set 30 if chose.tamsin_error == ask
      - relationships.tamsin.grudge set 40 if chose.tamsin_stairs == take
      - relationships.gordon.grudge set 45 if chose.gordon_layer == cut
      - relationships.kip.grudge set 40 if chose.kip_fired == keep
      - relationships.lorna.grudge set 30 if drawer includes Page 412
      - relationships.lorna.grudge set 60 if chose.lorna_published == name
      - relationships.wendell.grudge set 30 if chose.wendell_knows == mine
      - relationships.wendell.grudge set 30 if chose.wendell_job == spring
      - relationships.lal.grudge set 35 if chose.lal_truth == price
      - relationships.crake.grudge set 35 if chose.note_hole in report | squeeze
      - relationships.ines.grudge set 60 if chose.works_closure == close
      - relationships.mum.grudge set 30 if chose.mum_fall == after
