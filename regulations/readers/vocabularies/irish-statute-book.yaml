# The electronic Irish Statute Book.
root: /act[body//sect]
law_title: metadata/title
articles: body//sect[not(ancestor::sect)]
annexes: .//schedule[not(ancestor::sect or ancestor::schedule)]
# A section's first paragraph repeats its number.
label: (number | p[1]/b[1][normalize-space() = normalize-space(../../number)])[last()] | self::schedule/title/p[1]
title: self::sect/title | self::schedule/title/p[2]
roles:
  note: metadata fn
  furniture: sect/number
  inline: b i xref font su sb
  row: tr
characters: {
  emdash: —, odq: “, cdq: ”, osq: ‘, csq: ’, euro: €, pound: £,
  afada: á, efada: é, ifada: í, ofada: ó, ufada: ú, Afada: Á, Efada: É, Ifada: Í, Ofada: Ó, Ufada: Ú,
}
