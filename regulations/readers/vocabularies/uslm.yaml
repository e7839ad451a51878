# United States Legislative Markup: the US Code, by the title or the section, and public laws and bills.
root: /uscDoc | /lawDoc | /pLaw | /bill[main] | /statuteCompilation | /section[@identifier]
law_title: meta/title | main/longTitle/officialTitle
articles: >-
  descendant-or-self::section[num][not(
  ancestor::section or ancestor::note or ancestor::notes or ancestor::quotedContent or ancestor::appendix)]
annexes: .//appendix[not(ancestor::appendix or ancestor::note or ancestor::section)]
label: num
title: heading
repealed: self::*[@status='repealed' or @status='omitted' or @status='transferred' or @status='renumbered' or @status='reserved']
roles:
  note: meta note notes sourceCredit footnote sidenote ref=footnoteRef
  furniture: page
  inline: ref date i b inline span term quotedText
  marker: num
  row: tr
