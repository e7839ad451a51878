styles:
  - name: Spain, Latin America and the European Union
    label: 'Artículos <digits> [ay] <digits>|(?:Art[íi]culo|ART[ÍI]CULO|Art\.) ?(?:<words>|<digits>(?:\.?[º°]|o(?=\.))?+)(?:<bis>(?: \d{1,2}(?=\.))?)?+'
    # A Spanish title ends in a full stop, like a sentence.
    then: '\. (?P<title>\p{Lu}.{0,250}\.)$|[ .:–—-]*$|<stop>|(?:\.?[:–—-]+| [–—-]|\.? (?![\p{Ll},;\d]))[ –—-]*'
    rubric: '\p{Lu}\D{2,110}[.\p{Ll}]'
numbers: {
  único: 1, unico: 1,
  primero: 1, segundo: 2, tercero: 3, cuarto: 4, quinto: 5, sexto: 6, séptimo: 7, octavo: 8, noveno: 9,
  décimo: 10, undécimo: 11, duodécimo: 12, decimotercero: 13, decimocuarto: 14, decimoquinto: 15, decimosexto: 16,
  decimoséptimo: 17, decimoctavo: 18, decimonoveno: 19, vigésimo: 20, trigésimo: 30,
}
law: '(?i)\b(?:ley|reglamento|directiva|decreto|código)\b'
division: '(?i:Libro|T[íi]tulo|Cap[íi]tulo|(?:Sub)?secci[óo]n) (?:<roman>|<digits>(?:\.?ª)?|<words>|(?i:preliminar))<bis>?|\d{1,2}º(?=\. Del? [^.,;]{3,60}\.?$)'
annex: '(?i:Anexo)(?: (?:<roman>|<digits>|[A-Z]\b))?'
supplement: '(?:Disposici[óo]n|DISPOSICI[ÓO]N)(?i:(?:es)? (?:adicional|complementaria|transitoria|derogatoria|final)\w*)(?: \w+){0,3}(?=\.|$)(?<!Disposiciones finales)|(?:ART[ÍI]CULOS )?TRANSITORIOS$'
ending: 'Por tanto,(?:$| [Mm]ando)|Antecedentes Normativos$|(?i:Rem[íi]tase|Pase) (?i:al Organismo Ejecutivo)|Dad[oa] en \p{Lu}.*\d{4}|El presente Reglamento será obligatorio en todos|Hecho en \p{Lu}.*\d{4}'
repealed: 'derogad[oa]s?|suprimid[oa]s?|anulad[oa]s?|sin contenido|se deroga'
notes:
  - '^Se (?:modifica|añade|deroga|suprime)n? .{0,300}Ref\. BOE-.*'
  - '^\(\*+\) .*Ref\. BOE-.*'
  - '^\[Bloque \d+: #\w+\]$'
  # Argentina's notes cite the Boletín Oficial, Peru's have an asterisk, and Colombia's are folded away under a link.
  - '\((?:Nota Infoleg|(?=(?:[^()]|\)(?<=inciso \w{1,3}\))){0,150}?(?i:sustituid|incorporad|modificad|derogad)[oa]s? por .{1,150}?B\. ?O\.))(?:[^()]|\([^()]*\)|\)(?<=(?:inciso|inc\.) \w{1,3}°?\)))*+\)\.?'
  - '^\*+ ?\p{Lu}\w+ (?:modificad|incorporad)[oa] por .*'
  - '^.{0,60} \[Mostrar\]$'
