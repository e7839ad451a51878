styles:
  - name: Italy and the European Union
    # Normattiva heads some repealed articles with the code's name: `Codice Penale-art. 530`.
    label: '(?:Art\.|ART\.|Codice [\p{L} ]{1,30}-art\.) ?(?:<digits><bis>?+(?:\.\d{1,2})?+|<words>)\.?+|(?:Articolo|ARTICOLO) (?:<digits><bis>?+|<words>)'
numbers: {unico: 1, primo: 1, secondo: 2, terzo: 3, quarto: 4, quinto: 5, sesto: 6, settimo: 7, ottavo: 8, nono: 9, decimo: 10}
law: '(?i)\b(?:legge|regolamento|direttiva|decreto|codice)\b'
division: '(?:\(\()?(?i:Libro|Parte|Titolo|Capo|Sezione) (?:<roman>|<digits>[ªa]?|<words>|(?i:\w+esimo))<bis>?(?:\)\))?'
annex: '(?:\(\()?(?i:Allegato)(?:[ -](?:<roman><bis>?|<digits>|[A-Z]\b(?:\.\d{1,2})?))?'
ending: '(?:(?:Ordiniamo che i|I)l presente decreto|La presente legge), munit[oa] del sigillo|Il presente regolamento è obbligatorio in tutti|(?:Dat[oa]|Fatto) a \p{Lu}.*\d{4}'
repealed: '(?:articolo )?(?:abrogato|soppresso|sostituito(?= dal))(?: dal.*)?|.{0,200} (?:ha confermato|ha disposto) l.abrogazione del presente articolo'
# Normattiva puts amended words in double brackets, and numbered notes on each amendment after the article.
notes:
  - '(?<=[.;:)] ?|^)(?:\(\(\d{1,3}[a-z]?\)\) ?)+|(?<=[.;] ?)(?: ?\(+\d{1,3}[a-z]?\)+)+(?: ?-{5,})?$'
  - '^(?:\(+\d{1,3}[a-z]?\)+ ?)+-*$| ?-{5,}$'
  - '\(\((?: ?\. ?\. ?\. ?\)\))?|\)\)(?!\))'
afterword: 'AGGIORNAMENTO \(\d+\w?\)|Note? all.art'
