styles:
  - name: France and the European Union
    label: '(?:Articles?|ARTICLES?|Art\.) ?(?:<words>|(?:(?:LO|[LRDA])\*{0,2}\.? ?\*{0,2})?(?:1er|<digits>)(?:[.-]\d{1,3})*+<bis>?+(?:/\d{1,2})*+(?:[ -]?[A-Z]{1,2}(?=$| ?[:–—]))?+(?: (?:à|et) (?:[LRD]\.? ?)?<digits>(?:[.-]\d{1,3})*+(?=$| [(\[]))?+|<roman>(?=\.? |\.?$))'
  - name: Canada and Québec
    label: '<digits>(?:\.\d{1,4})*+(?:\.? (?:à|et) <digits>(?:\.\d{1,4})*+(?=\.? \[))?+'
    then: '\.? (?=\p{Lu}|\(1\)|\[|\(Abrogé)'
    title: above
    requires: '\b[Ll]a présente (?:loi|partie)\b|\b[Ll]e présent règlement\b|paragraphe \(\d+\)'
numbers: {liminaire: 0, préliminaire: 0, premier: 1, première: 1, unique: 1}
law: '(?i)\b(?:loi|règlement|directive|décret|ordonnance|code|convention)\b'
# Typists and scanners put an l for an I: `Chapitre Il`.
division: '(?i:Livre|Partie|Titre|Chapitre|(?:Sous-)?section) (?:Ier|<roman>|[IVX]{1,3}l{1,2}\b|<digits>(?:\.\d+)?|<words>)<bis>?'
annex: '(?:Article )?(?i:Annexe)(?: (?:<roman>|<digits>|[A-Z]\b|à l.article [LRD]?\.? ?[\d-]+(?: du code .*)?|\[.{1,40}\]))?|FORMULE <digits>(?:\.\d+)?'
supplement: '(?:DISPOSITIONS CONNEXES|MODIFICATIONS NON EN VIGUEUR)$'
ending: 'Le présent règlement est obligatoire dans tous ses éléments|Fait à \p{Lu}.*\d{4}|La présente loi(?:, délibérée .*,)? sera exécutée comme loi|(?i:Table des mati[èe]res)$|Travaux parlementaires$|Fiche des modifications$'
repealed: 'abrogée?s?(?: par .*)?|supprimée?s?|(?<=\[)pas d.articles?|(?<=\[)modifications?(?=\])'
notes:
  - '^(?:Modifié|Créé|Création) (?:par )?(?:LOI|Loi|Ordonnance|Décret) n°.*'
  - '^DORS/\d+-\d+, art\. \d.*'
  - '^Note marginale ?:.*|^Version précédente$'
  - '^(?:\* )?(?:L\.R\. \(1985\)|S\.R\.(?: \d{4})?|\d{4}(?:-\d\d)*), ch?\. [\dA-Z].{0,30}, (?:a|art|ann)\..*'
  # Belgium cites each amendment in angle brackets, and marks its words as `[1 these]1`.
  - '(?:^\(\d{1,2}\))?<[^<>]{0,40}(?:\d{4}-\d\d-\d\d|\d\d-\d\d-\d{4})[^<>]{0,200}>'
  - '\[\d{1,2} (?![^\[\]]*\](?!\d))|\]\d{1,2}\b'
