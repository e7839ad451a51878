styles:
  - name: European Union and treaties
    label: '(?:Article|ARTICLE|Art\.) ?(?:<digits>(?:[a-z]{1,2}\b|<bis>|[.-]\d{1,3})?+|<roman>)'
  - name: Named sections
    label: '(?:Section|SECTION|Sec\.|SEC\.|Rule|Regulation) <digits>(?:[A-Z]{1,2}\b|[.-]\d{1,3})*+'
    # In the EU's style a section is a group of articles.
    requires: '\b[Tt]h(?:is|ese) (?:Act|[Rr]ules|Regulations|Code|[Ss]ection)\b'
  - name: United States
    label: '§§? ?<digits>[A-Za-z]{0,4}+(?:[-–]\d{1,3}[a-z]?)?+'
    then: '\.(?: (?!\p{Ll})|$)'
  - name: United Kingdom, with the number on a line of its own
    label: '<digits>[A-Z]{0,3}'
    then: '$'
    paragraph_number: '\d{1,4}[A-Z]{0,3}(?:\.\w{1,5})+'
    title: above
    requires: '\b[Tt]h(?:is|ese) (?:Act|Regulations|Order)\b'
  - name: Malaysia and others that set a title above India's label
    label: '<digits>[A-Za-z]{0,2}\.'
    then: '[ —]?(?=[A-Z]|\(1\)|\((?:Deleted|Omitted|Repealed))'
    title: above
    requires: '(?m)^(?:Short title|Citation)[\p{L}, ]*\n1\.[ —]'
  - name: India
    label: '<digits>[A-Z]{0,2}\.'
    then: '[ —]?(?P<title>[A-Z][^—–]{1,250}?)(?:[ .:]*[—–]+|\. ?-+) ?| ?(?=[A-Z]|\(1\))'
    title: none
    margin_notes: true
    requires: '\b[Tt]h(?:is|ese) (?:Act|Ordinance|Sanhita)\b|\. ?—'
  - name: Canada and the Commonwealth
    label: '<digits>(?:\.\d{1,3}|[A-Z]{1,2})?'
    then: ' (?=\p{Lu}|\(1\)|\[)(?!(?:January|February|March|April|May|June|July|August|September|October|November|December)\b)'
    title: above
    requires: '\b[Tt]h(?:is|ese) (?:Act|Regulations|Part)\b|subsection \(\d+\)'
numbers: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10, sole: 1}
law: '(?i)\b(?:regulation|directive|act|rules|code|convention|declaration)\b'
short_title: 'may be (?:called|cited as) the (?P<title>[^.]{5,200})\.'
division: '(?:CHAPTER|Chapter|TITLE|Title|PART|Part|SECTION|Section|DIVISION|Division) (?:<roman>[A-Za-z]?|<digits>(?:\.\d+|[A-Za-z])?)'
annex: '(?:ANNEX|Annex|SCHEDULE|Schedule|APPENDIX|Appendix)(?: (?:<roman>|<digits>|[A-Z]\b))?|(?:THE )?<words> SCHEDULE|THE SCHEDULE|(?:SCHEDULES|Schedules)$'
supplement: '(?:RELATED PROVISIONS|AMENDMENTS NOT IN FORCE)$'
ending: 'This (?:Regulation|Decision) shall be binding in its entirety|Done at \p{Lu}\w+.*\d{4}|\[F\. ?No\.|LAWS OF MALAYSIA$|LIST OF AMENDMENTS$'
repealed: 'repealed(?: by .*)?|deleted|omitted(?: by .*)?|revoked|(?<=\[)amendments?(?=\])'
notes:
  - '(?<!‘)\( ?(?:\d+|\*+) ?\) (?:Directive|Regulation|Council|Commission|Decision) .{0,600}?\(OJ [^)]*\)\.'
  - '(?<=of the Council) \( ?(?:\d+|\*+) ?\)'
  - '^Marginal note:.*|^Previous Version$'
  - '\^\d{1,3}\b'
  - '^(?:\* )?(?:R\.S\.(?:, \d{4})?|\d{4}), c\. [\dA-Z].{0,30}, ss?\. \d.*'
afterword: '(?:Footnotes|Editorial Notes|Statutory Notes and Related Subsidiaries|Textual Amendments)$'
