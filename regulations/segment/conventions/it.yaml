styles:
  - name: Italy and the European Union
    label: '(?:Art\.|ART\.) ?(?:<digits><bis>?+(?:\.\d{1,2})?+|<words>)\.?+|(?:Articolo|ARTICOLO) (?:<digits><bis>?+|<words>)'
numbers: {unico: 1}
law: '(?i)\b(?:legge|regolamento|direttiva|decreto|codice)\b'
division: '(?:\(\()?(?i:Libro|Parte|Titolo|Capo|Sezione) (?:<roman>|<digits>)<bis>?'
annex: '(?i:Allegato)(?: (?:<roman>|<digits>|[A-Z]\b))?'
ending: '(?:Il presente decreto|La presente legge), munit[oa] del sigillo|Il presente regolamento è obbligatorio in tutti|(?:Dat[oa]|Fatto) a \p{Lu}.*\d{4}'
repealed: '(?:articolo )?(?:abrogato|soppresso)(?: dal.*)?'
# Normattiva puts amended words in double brackets, and numbered notes on each amendment after the article.
notes:
  - '(?<=[.;:)] ?|^)(?:\(\(\d{1,3}[a-z]?\)\) ?)+|(?<=[.;] ?)(?: ?\(+\d{1,3}[a-z]?\)+)+$'
  - '\(\((?: ?\. ?\. ?\. ?\)\))?|\)\)(?!\))'
afterword: 'AGGIORNAMENTO \(\d+\w?\)|Note? all.art'
