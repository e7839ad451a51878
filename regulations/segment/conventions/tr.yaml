styles:
  - name: Türkiye
    label: '(?:MADDE|Madde) <digits>(?:/[A-Z]\b)?+'
    then: ' ?[-–—] ?|[.:]?$|[.:]? (?=\p{Lu}|\()'
    title: above
    unlike_references: true
law: 'KANUN|YÖNETMELİ|TEBLİĞ|Kanunu$|Yönetmeliği$'
# Provisional and added articles stand among the others, with numbers of their own.
division: '(?:\p{Lu}+ ){1,2}(?:KİTAP|KISIM|BÖLÜM|AYIRIM)|(?:GEÇİCİ|Geçici|EK|Ek) (?:MADDE|Madde) <digits>'
annex: '\((?:<roman>|<digits>)\) SAYILI (?:CETVEL|LİSTE)|(?:EK|Ek)[ -]<digits>'
ending: '\d+ SAYILI KANUN(?:A EK VE DEĞİŞİKLİK|A İŞLENEMEYEN)'
repealed: 'mülga|[İi]ptal'
notes:
  - '\((?:Değişik|Ek|Yeniden düzenleme)(?: \w+){0,3} ?: ?\d[^()]{0,200}\)'
  - ' ?\(…\)'
