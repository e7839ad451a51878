# Chile's Biblioteca del Congreso Nacional. An article's label is part of its text, so articles are found there.
root: /Norma[EstructurasFuncionales]
law_title: Metadatos/TituloNorma
roles:
  note: Metadatos Identificador
  front_matter: Promulgacion
  skip: ArchivosBinarios
