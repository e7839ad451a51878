styles:
  - name: Japan
    label: '第<han>条(?:の<han>)*+(?:(?:から第<han>条(?:の<han>)*まで|及び第<han>条(?:の<han>)*)(?= 削除))?'
    then: ' ?[（(](?P<title>[^（）()]{1,80})[）)](?: |$)|$| '
    unlike_references: true
    title: above
    title_above: '[（(].*[^号][）)]'
law: '(?:法|法律|令|規則|条例)$'
division: '第<han>[編章節款目](?:の<han>)*'
annex: '別表(?:第<han>)?'
supplement: '附 ?則(?: ?[（(].*| 抄)?$'
repealed: '削除'
