styles:
  - name: Paragraphs of German and Austrian law
    label: '§§? ?<digits>[a-z]?\b(?:(?<=§§.*)(?: bis | und | u\. |, )<digits>[a-z]?(?= \(weg|$))?(?! (?:Abs\.|Absatz|Absätze|Satz|Nr\.|Nummer)\W)'
  - name: Articles of EU, Swiss and constitutional law
    label: '(?:Artikel|ARTIKEL|Art\.?) ?<digits>(?:<bis>|[a-z]{1,2}\b)?+(?! (?:Abs\.|Absatz|Absätze|Satz|Nr\.|Nummer|Buchstabe)\W)'
numbers: {erster: 1, zweiter: 2, dritter: 3, vierter: 4, fünfter: 5, sechster: 6, siebter: 7, siebenter: 7, achter: 8, neunter: 9, zehnter: 10}
law: '(?i)gesetz|ordnung|richtlinie|vertrag'
division: '(?i:Buch|Teil|Kapitel|Titel|(?:Unter)?abschnitt) (?:<roman>|<digits>[a-z]?)|(?:\p{Lu}\p{Ll}+te[rs]|\d+\.) (?:Buch|Teil|Kapitel|Titel|Hauptstück|Abschnitt|Unterabschnitt)'
annex: '(?i:Anlage|Anhang)(?: (?:<roman>|<digits>[a-z]?))?'
ending: 'Diese Verordnung ist in allen ihren Teilen verbindlich|Geschehen zu \p{Lu}|Schlussformel$|gez\. \p{Lu}|In Stellvertretung des Landesfürsten|Datum des Inkrafttretens:|Sachregister$'
repealed: 'weggefallen|aufgehoben|gestrichen'
notes:
  - '^Nichtamtliches Inhaltsverzeichnis$'
  - '^Fußnote$'
  - '\(\+\+\+.{0,600}?\+\+\+\)'
