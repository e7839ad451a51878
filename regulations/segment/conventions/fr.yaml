styles:
  - name: France and the European Union
    label: '(?:Article|ARTICLE|Art\.) ?(?:<words>|(?:[LRD]\.? ?)?(?:1er|<digits>)(?:[.-]\d{1,3})*+<bis>?+)'
  - name: Canada and Québec
    label: '<digits>(?:\.\d{1,3})*+'
    then: '\.? (?=\p{Lu}|\(1\)|\[|\(Abrogé)'
    title: above
    requires: '\b[Ll]a présente (?:loi|partie)\b|\b[Ll]e présent règlement\b|paragraphe \(\d+\)'
numbers: {premier: 1, première: 1, unique: 1}
law: '(?i)\b(?:loi|règlement|directive|décret|ordonnance|code|convention)\b'
division: '(?i:Livre|Partie|Titre|Chapitre|(?:Sous-)?section) (?:Ier|<roman>|<digits>(?:\.\d+)?|<words>)<bis>?'
annex: '(?i:Annexe)(?: (?:<roman>|<digits>|[A-Z]\b))?'
ending: 'Le présent règlement est obligatoire dans tous ses éléments|Fait à \p{Lu}.*\d{4}|La présente loi sera exécutée comme loi|DISPOSITIONS CONNEXES$|MODIFICATIONS NON EN VIGUEUR$'
repealed: 'abrogée?s?(?: par .*)?|supprimée?s?|(?<=\[)modifications?(?=\])'
notes:
  - '^(?:Modifié|Créé|Création) (?:par )?(?:LOI|Loi|Ordonnance|Décret) n°.*'
  - '^Note marginale ?:.*'
  - '^(?:L\.R\. \(1985\)|\d{4}), ch?\. \d+.{0,30}, a(?:rt)?\. \d.*'
