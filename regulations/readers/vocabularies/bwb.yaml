# The Dutch Basiswettenbestand, from wetten.overheid.nl.
root: /toestand/wetgeving | /wetgeving
law_title: citeertitel | intitule[not(../citeertitel)]
articles: .//artikel[not(ancestor::artikel or ancestor::bijlage)]
annexes: .//bijlage[not(ancestor::bijlage or ancestor::artikel)]
label: kop/label | kop/nr
title: kop/titel
repealed: self::*[@status='vervallen']
not_yet_in_force: self::*[@status='nogniet']
roles:
  note: meta-data redactie noot
  inline: redactie=vervanging intref extref nadruk sup inf
  marker: lidnr li.nr
  row: row
