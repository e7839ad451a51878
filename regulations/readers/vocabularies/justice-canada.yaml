# Canada's Justice Laws Website.
root: /Statute | /Regulation
law_title: Identification/ShortTitle | Identification[not(ShortTitle)]/LongTitle
articles: Body/Section
annexes: (Schedule | Body/Schedule)[ScheduleFormHeading/Label]
supplements: Schedule[not(ScheduleFormHeading/Label)][ScheduleFormHeading/TitleText]
label: Label | ScheduleFormHeading/Label | ScheduleFormHeading[not(Label)]/TitleText
title: MarginalNote | ScheduleFormHeading[Label]/TitleText
not_yet_in_force: self::*[@in-force='no']
roles:
  note: MarginalNote HistoricalNote Footnote FootnoteRef OriginatingRef RecentAmendments
  inline: Emphasis Repealed XRefExternal XRefInternal DefinedTermEn DefinedTermFr
  marker: Label
  row: row
