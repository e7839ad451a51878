styles:
  - name: The Netherlands, Belgium and the European Union
    label: '(?:Artikel|ARTIKEL|Art\.) ?(?:<digits>(?:[.:]\d{1,3})*+(?:<bis>|[a-z]{1,3}\b)?+(?:/\d{1,2})*+|<roman>)'
law: '(?i)wet\b|wetboek|verordening|richtlijn|besluit'
division: '(?i:Boek|Deel|Titel|Hoofdstuk|(?:Onder)?afdeling|Paragraaf|§) (?:<roman>|<digits>(?:\.\d+)*[a-z]?)<bis>?'
annex: '(?i:Bijlage)(?: (?:<roman>|<digits>|[A-Z]\b))?'
ending: 'Deze verordening is verbindend in al haar onderdelen|Gedaan te \p{Lu}.*\d{4}|Lasten en bevelen,? dat d'
repealed: 'vervallen|vervalt|geschrapt|opgeheven|ingetrokken'
