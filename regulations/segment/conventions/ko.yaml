styles:
  - name: South Korea
    label: '제 ?<digits> ?조(?:의 ?<digits>)?+'
    # A reference can carry a title too, but a particle or a paragraph number then follows at once.
    then: ' ?[(（【](?P<title>(?:[^()]|\([^()]{1,40}\)){1,120})[)）】](?: |$|(?=①))|$| (?=삭제|①)'
    title: none
law: '(?:법|법률|령|규칙)$'
division: '제<digits>[편장절관](?:의<digits>)?'
annex: '\[?별표(?: ?<digits>)?\]?'
supplement: '부 ?칙(?: ?[<(\[].*)?$'
repealed: '삭제'
notes:
  - '<(?:개정|신설|단서 신설|후단 신설)? ?\d{4}\.[\d., ]{1,400}>'
  - '\[(?:본조신설|전문개정|제목개정|종전|제\d+조(?:의\d+)?에서)[^\]]{1,200}\]'
  - '\[시행일[^\]]{1,40}\].*'
