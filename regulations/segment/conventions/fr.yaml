styles:
  - name: France and the European Union
    label: '(?:Articles?|ARTICLES?|Art\.) ?(?:<words>|(?:(?:LO|[LRDA])\*{0,2}\.? ?\*{0,2})?(?:1er|<digits>)(?:[.-]\d{1,3})*+<bis>?+(?:[ -]?[A-Z]{1,2}(?=$| ?[:–—]))?+(?: (?:à|et) (?:[LRD]\.? ?)?<digits>(?:[.-]\d{1,3})*+(?=$| [(\[]))?+)'
  - name: Canada and Québec
    label: '<digits>(?:\.\d{1,4})*+(?:\.? (?:à|et) <digits>(?:\.\d{1,4})*+(?=\.? \[))?+'
    then: '\.? (?=\p{Lu}|\(1\)|\[|\(Abrogé)'
    title: above
    requires: '\b[Ll]a présente (?:loi|partie)\b|\b[Ll]e présent règlement\b|paragraphe \(\d+\)'
numbers: {liminaire: 0, préliminaire: 0, premier: 1, première: 1, unique: 1}
law: '(?i)\b(?:loi|règlement|directive|décret|ordonnance|code|convention)\b'
division: '(?i:Livre|Partie|Titre|Chapitre|(?:Sous-)?section) (?:Ier|<roman>|<digits>(?:\.\d+)?|<words>)<bis>?'
annex: '(?:Article )?(?i:Annexe)(?: (?:<roman>|<digits>|[A-Z]\b|à l.article [LRD]?\.? ?[\d-]+(?: du code .*)?|\[.{1,40}\]))?|FORMULE <digits>(?:\.\d+)?'
supplement: '(?:DISPOSITIONS CONNEXES|MODIFICATIONS NON EN VIGUEUR)$'
ending: 'Le présent règlement est obligatoire dans tous ses éléments|Fait à \p{Lu}.*\d{4}|La présente loi(?:, délibérée .*,)? sera exécutée comme loi'
repealed: 'abrogée?s?(?: par .*)?|supprimée?s?|(?<=\[)pas d.articles?|(?<=\[)modifications?(?=\])'
notes:
  - '^(?:Modifié|Créé|Création) (?:par )?(?:LOI|Loi|Ordonnance|Décret) n°.*'
  - '^DORS/\d+-\d+, art\. \d.*'
  - '^Note marginale ?:.*|^Version précédente$'
  - '^(?:\* )?(?:L\.R\. \(1985\)|S\.R\.(?: \d{4})?|\d{4}(?:-\d\d)*), ch?\. [\dA-Z].{0,30}, (?:a|art|ann)\..*'
