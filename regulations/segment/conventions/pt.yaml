styles:
  - name: Brazil
    label: '(?:Art|ART)\. ?\d(?: ?\d|\.(?=\d{3})){0,4}+(?:\.?[º°]|o\b)?+(?:-[A-Z]{1,2}\b)?+'
    title: above
    unlike_references: true
  - name: Portugal and the European Union
    label: '(?:Artigo|ARTIGO) (?:<digits>(?:\.? ?[º°o]\b|\.?°)?+(?:-[A-Z]\b)?+|<words>)'
numbers: {único: 1}
law: '(?i)^(?:lei|regulamento|diretiva|decreto|código|resolução)\b'
division: '(?i:Livro|Parte|T[íi]tulo|Cap[íi]tulo|(?:Sub)?sec?ção) (?:<roman>(?:-[A-Z])?|<digits>|(?i:únic[oa]|geral|especial))'
annex: '(?i:Anexo)(?: (?:<roman>|<digits>|[A-Z]\b))?'
ending: '(?:Brasília|Rio de Janeiro) ?, (?:em )?\d.*\d{4}|Este texto não substitui|O presente regulamento é obrigatório em todos|Feito em \p{Lu}.*\d{4}'
repealed: 'revogad[oa]|vetad[oa]|suprimido'
reworded: '\(Redação dada'
notes:
  - '\((?:Redação dada|Incluíd[oa]|Renumerad[oa]|(?:Parágrafo|Inciso|Artigo) acrescentado|Convertida|Expressão substituída|Vide|Promulgação|Produção de efeito|Regulamento\b(?=\))|Vigência)[^()]{0,200}\)'
  - '(?<=[).:;] {1,9})Vigência(?: encerrada)?(?= *(?:$|\())'
