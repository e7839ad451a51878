# Japan's e-Gov law search.
root: //Law[LawBody]
law_title: LawBody/LawTitle
articles: LawBody/MainProvision//Article[not(ancestor::Article or ancestor::AmendProvision)]
annexes: LawBody/AppdxTable
supplements: LawBody/SupplProvision | LawBody/AppdxNote | LawBody/AppdxStyle | LawBody/AppdxFormat | LawBody/Appdx
label: ArticleTitle | AppdxTableTitle | SupplProvisionLabel | @AmendLawNum | AppdxNoteTitle | AppdxStyleTitle | AppdxFormatTitle
title: ArticleCaption | RelatedArticleNum
repealed: self::*[@Delete='true']
roles:
  note: Rt
  inline: Sentence Ruby
  spaced: Column
  marker: >-
    ParagraphNum ItemTitle Subitem1Title Subitem2Title Subitem3Title Subitem4Title Subitem5Title
    Subitem6Title Subitem7Title Subitem8Title Subitem9Title Subitem10Title
  row: TableRow
