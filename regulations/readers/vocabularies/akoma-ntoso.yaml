# The OASIS standard, as Normattiva, Fedlex, legislation.gov.uk and many parliaments publish it.
root: //akomaNtoso
law_title: .//preface//docTitle | .//preface//shortTitle | .//preface//longTitle
# Common-law acts have no articles, and call a section what others call an article.
articles: >-
  (*/body[.//article[not(ancestor::mod)]]//article[not(ancestor::article)]
  | */body[not(.//article[not(ancestor::mod)])]//section[not(ancestor::section)]
  )[not(ancestor::hcontainer[@name='schedule'])]
annexes: >-
  .//attachment[not(ancestor::attachment)] | components/component | */components/component
  | */body//hcontainer[@name='schedule'][not(ancestor::mod)]
supplements: '(*/body/proviso | */body/transitional)[not(.//article)]'
label: (num | doc/preface//docTitle | doc[not(preface//docTitle)]/@name)[1]
title: heading
# Fedlex leaves a repealed article nothing but its number, with a footnote.
repealed: >-
  self::*[@status='removed' or @status='repealed']
  | self::*[count(*) = 1]/num//authorialNote[contains(., 'Aufgehoben') or contains(., 'Abrog')]
roles:
  note: meta authorialNote noteRef del
  inline: ins ref b i span def term
  marker: num
  row: tr
