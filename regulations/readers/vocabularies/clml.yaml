# Crown Legislation Markup Language, from legislation.gov.uk.
root: /Legislation
law_title: Metadata/title | */*[self::PrimaryPrelims or self::SecondaryPrelims or self::EUPrelims]/Title
articles: (*/Body | */EUBody)//P1[not(ancestor::P1 or ancestor::BlockAmendment)]
annexes: '*/Schedules/Schedule'
label: Pnumber | self::Schedule/Number
title: self::P1[not(preceding-sibling::P1)]/parent::P1group/Title | TitleBlock/Title
repealed: ancestor-or-self::*[@Status='Repealed']
not_yet_in_force: ancestor-or-self::*[@Status='Prospective']
roles:
  # Versions holds the wordings for other parts of the United Kingdom.
  note: Metadata Commentaries Footnotes MarginNotes ExplanatoryNotes Versions Reference
  inline: Addition Substitution Repeal Term Emphasis Strong Abbreviation Acronym Citation CitationSubRef CommentaryRef InlineAmendment
  marker: P1/Pnumber
  bracketed_marker: Pnumber
  row: tr
lists:
  .//OrderedList[@Type='arabic']: '1'
  .//OrderedList[@Type='alpha']: a
  .//OrderedList[@Type='roman']: i
