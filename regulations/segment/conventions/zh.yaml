styles:
  - name: China and Taiwan
    label: '第 ?<han>(?:-\d{1,2})? ?[条條](?:之<han>)?+'
    # A reference goes on with the paragraph that it means, or with a word such as 规定.
    then: ' ?【(?P<title>[^】]{1,80})】 ?|$|[ ：:]+|(?=\p{Han})(?![第所的至和或及中]|[规規]定|.*\p{Hiragana})'
    title: none
law: '(?:法|条例|规定|办法|决定)$'
division: '第 ?<han> ?(?:分?[编編]|[章节節])|附 ?[则則]'
annex: '附[件录表] ?<han>?'
repealed: '已?(?:删除|刪除|删去|废止)'
