# German federal law. Every unit is a `norm`, be it a paragraph, a chapter heading, the contents or an annex.
root: /dokumente[norm]
law_title: norm/metadaten/langue
articles: norm[metadaten/enbez[contains(., '§') or starts-with(., 'Art')]][not(metadaten/enbez[starts-with(., 'An')])]
annexes: norm[metadaten/enbez[starts-with(., 'Anlage') or starts-with(., 'Anhang')]]
label: metadaten/enbez
title: metadaten/titel
repealed: metadaten/enbez[starts-with(., '(XXXX)')]
roles:
  note: fussnoten Footnotes kommentar standangabe
  furniture: jurabk amtabk
  front_matter: gliederungseinheit
  block: P DL DD LA BR Title table pre
  inline: B I U SP SUP SUB NB
  marker: DT
  row: row
