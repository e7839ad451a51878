styles:
  - name: Türkiye
    label: '(?:MADDE|Madde) <digits>(?:/[A-Z]\b| – <digits>(?= – ))?+'
    then: '\.? ?[-–—] ?|[.:]?$|[.:]? (?=\p{Lu}|\()'
    title: above
    rubric: '[\p{Lu}\d].{2,200}:|\p{Ll}\) .{2,100}:'
    unlike_references: true
law: 'KANUN|YÖNETMELİ|TEBLİĞ|Kanunu$|Yönetmeliği$'
division: '(?:\p{Lu}+ ){1,2}(?:KİTAP|KISIM|BÖLÜM|AYIRIM)'
# Provisional and added articles stand among the others, with numbers of their own.
supplement: '(?:GEÇİCİ|Geçici|EK|Ek) (?:MADDE|Madde)(?: <digits>)?(?=\.? ?[-–—]|$)(?<!(?i:madde)$)'
annex: '\((?:<roman>|<digits>)\) SAYILI (?:CETVEL|LİSTE)|(?:EK|Ek)[ -]<digits>'
ending: '(?:[\d/]+ TARİHLİ VE )?\d+ SAYILI \p{Lu}{2}|Ekleri için tıklayınız|\p{Lu}\w+ Yayımlandığı Resm[iî] Gazete'
repealed: 'mülga|[İi]ptal'
notes:
  - '\((?:Değişik|Ek|Yeniden [Dd]üzenleme|Başlığı ile [Bb]irlikte [Dd]eğişik)(?: \w+){0,3} ?: ?(?:RG-)?\d[^()]{0,300}\)'
  - '\((?:Mülga|İptal)[^()]{0,300}; ?Yeniden [Dd]üzenleme[^()]{0,200}\)'
  - '\(Mülga cümle ?: ?RG-[^()]{0,60}\)'
  - ' ?\(…\)'
  - '^\d{1,3}$'
