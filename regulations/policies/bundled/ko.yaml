format_version: 1
id: ko
lang: ko
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. They follow
  the edition in force on 2024-03-15, without later amendments or the Enforcement Decree. The rules do not repeat
  the exemptions of Article 58, such as those for the press, religious bodies, political parties and social clubs.
  이 규칙은 모델이 작성한 것이며 법률 자문이 아닙니다.
laws:
- id: pipa
  title: 개인정보 보호법
  jurisdiction: South Korea
  version: 법률 제19234호 (2023. 3. 14.), in force 2024-03-15
rules:
- id: pipa-15-1
  category: 수집과 동의
  text: 동의, 법률 규정·법적 의무, 공공기관 업무, 계약 체결·이행, 급박한 생명·신체·재산 보호, 본인 권리보다 명백히 앞서는 정당한 이익, 긴급한 공공 안전 중 어느 근거도 없이 업무상 개인정보를
    수집하면 안 된다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제15조
    number: '15'

- id: pipa-16-1
  category: 수집과 동의
  text: 업무상 개인정보를 목적에 꼭 필요한 범위보다 많이 수집하면 안 된다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제16조
    number: '16'

- id: pipa-17-1
  category: 제공과 유출
  text: 수집 목적 안이라도 업무상 보유한 개인정보를 동의 없이 제3자에게 주면 안 된다. 법률 규정·법적 의무, 공공기관 업무, 급박한 생명·신체·재산 보호, 명백히 우선하는 정당한 이익, 긴급한
    공공 안전을 위해 수집했거나, 불이익과 안전조치를 따져 합리적인 추가 제공이면 예외다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제17조
    number: '17'

- id: pipa-21-1
  category: 파기와 정보주체 권리
  text: 보유 기간이 끝나거나 목적을 이룬 업무상 개인정보는 지체 없이 영구 파기해야 한다. 법령상 보존 의무가 있으면 예외다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제21조
    number: '21'

- id: pipa-22-1
  category: 수집과 동의
  text: 수집·이용, 제3자 제공, 민감정보, 마케팅 등의 동의를 하나로 묶거나 알아보기 어렵게 숨겨서 받으면 안 된다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제22조
    number: '22'

- id: pipa-22-2
  category: 수집과 동의
  text: 필수가 아닌 정보의 수집, 목적 외 이용, 마케팅에 동의하지 않았다고 상품이나 서비스 제공을 거절하면 안 된다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제22조
    number: '22'
  - law: pipa
    article: 제16조
    number: '16'

- id: pipa-22-2-1
  category: 민감정보와 아동
  text: 만 14세 미만 아동의 정보 처리에 동의가 필요하면 법정대리인의 동의를 받고 확인해야 한다. 그 동의를 받는 데 필요한 최소 정보는 아동에게 직접 받을 수 있다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제22조의2
    number: 22-2

- id: pipa-23-1
  category: 민감정보와 아동
  text: 별도 동의나 법령 근거 없이 신념, 노조·정당 가입, 정치 성향, 건강, 성생활 같은 민감정보를 업무상 처리하면 안 된다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제23조
    number: '23'

- id: pipa-24-2-1
  category: 민감정보와 아동
  text: 주민등록번호는 동의를 받아도 업무상 처리하면 안 된다. 법령의 구체적 근거, 급박한 생명·신체·재산 보호, 보호위원회 고시에 따른 경우만 예외다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제24조의2
    number: 24-2

- id: pipa-25-1
  category: 영상 촬영과 감시
  text: 법령의 허용, 범죄 예방·수사, 권한 있는 자의 시설 안전·관리·화재 예방·교통 단속·교통정보 수집, 영상을 저장하지 않는 법정 용도 외에는 공개된 장소에 CCTV를 두면 안 된다.
  binds: 모든 사람
  sources:
  - law: pipa
    article: 제25조
    number: '25'

- id: pipa-25-2
  category: 영상 촬영과 감시
  text: 불특정 다수가 쓰는 목욕탕, 화장실, 탈의실 등의 안이 보이게 고정 카메라를 설치하면 안 된다. 법령이 정한 구금·보호 시설은 예외다.
  binds: 모든 사람
  sources:
  - law: pipa
    article: 제25조
    number: '25'

- id: pipa-25-3
  category: 영상 촬영과 감시
  text: 공개된 장소의 CCTV로 녹음하거나, 설치 목적과 다르게 조작하거나 다른 곳을 비추면 안 된다.
  binds: 고정형 영상기기 운영자
  sources:
  - law: pipa
    article: 제25조
    number: '25'

- id: pipa-25-2-1
  category: 영상 촬영과 감시
  text: 불특정 다수가 쓰는 목욕탕, 화장실, 탈의실 등에서 휴대·착용 카메라나 드론으로 사람을 찍으면 안 된다. 법령이 정한 구조·구급은 예외다.
  binds: 모든 사람
  sources:
  - law: pipa
    article: 제25조의2
    number: 25-2

- id: pipa-25-2-2
  category: 영상 촬영과 감시
  text: 공개된 장소에서 드론·보디캠 등으로 사람을 업무상 찍을 때는 촬영 중임을 표시해야 하며, 동의 등 적법한 근거가 없으면 거부하는 사람을 찍거나 권리를 부당하게 침해하면 안 된다.
  binds: 업무용 이동형 영상기기 운영자
  sources:
  - law: pipa
    article: 제25조의2
    number: 25-2

- id: pipa-18-1
  category: 부정 취득과 오남용
  text: 업무상 수집한 개인정보를 무관한 목적으로 쓰거나 넘기면 안 된다. 누구의 이익도 부당하게 해치지 않으면서 별도 동의, 법률 규정, 급박한 생명·신체·재산 보호, 긴급한 공공 안전, 공공기관의
    수사·재판·형 집행·조약 이행·보호위원회가 의결한 업무에 해당하면 예외다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제18조
    number: '18'

- id: pipa-28-5-1
  category: 부정 취득과 오남용
  text: 통계·연구·기록 보존용 가명정보를 누구의 것인지 알아내려고 분석하거나 결합하면 안 된다.
  binds: 가명정보를 처리하는 자
  sources:
  - law: pipa
    article: 제28조의5
    number: 28-5

- id: pipa-28-8-1
  category: 제공과 유출
  text: 개인정보를 국외로 이전하면 안 된다. 별도 동의, 법률·조약, 계약에 필요해 공개·통지한 위탁·보관, 인증과 보호조치를 갖춘 수령자, 보호위원회가 동등성을 인정한 곳은 예외다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제28조의8
    number: 28-8

- id: pipa-34-1
  category: 제공과 유출
  text: 개인정보의 분실·도난·유출을 숨기거나 본인 통지와 법정 신고를 미루면 안 된다. 연락처를 모르는 등 정당한 사유가 있으면 통지는 대체 조치로 할 수 있다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제34조
    number: '34'

- id: pipa-37-1
  category: 파기와 정보주체 권리
  text: 본인의 처리정지 요구나 동의 철회를 무시하면 안 된다. 법률 규정·법적 의무, 타인의 생명·신체·이익 침해 우려, 공공기관의 법정 업무, 해지되지 않은 계약의 이행에 필요한 때는 예외다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제37조
    number: '37'

- id: pipa-37-2-1
  category: 파기와 정보주체 권리
  text: AI 등의 완전 자동 결정에 대한 설명 요구나, 권리·의무에 중대한 영향을 받는 본인의 거부를 정당한 사유 없이 묵살하면 안 된다. 동의·법률·계약에 따른 결정은 거부 대상이 아니며, 행정청의
    자동 처분은 제외한다.
  binds: 개인정보처리자
  sources:
  - law: pipa
    article: 제37조의2
    number: 37-2

- id: pipa-59-1
  category: 부정 취득과 오남용
  text: 개인정보를 다루거나 다뤘던 사람은 사칭, 속임수 등으로 개인정보를 얻거나 처리 동의를 받아 내면 안 된다.
  binds: 개인정보를 처리하거나 처리했던 자
  sources:
  - law: pipa
    article: 제59조
    number: '59'

- id: pipa-59-2
  category: 제공과 유출
  text: 개인정보를 다루는 일을 하며 알게 된 정보를 누설하거나 권한 없이 남에게 넘기면 안 된다. 퇴직 후에도 같다.
  binds: 개인정보를 처리하거나 처리했던 자
  sources:
  - law: pipa
    article: 제59조
    number: '59'

- id: pipa-59-3
  category: 부정 취득과 오남용
  text: 개인정보를 다루거나 다뤘던 사람은 권한 없이 또는 권한을 넘어 남의 정보를 쓰거나 지우거나 조작하거나 빼내면 안 된다.
  binds: 개인정보를 처리하거나 처리했던 자
  sources:
  - law: pipa
    article: 제59조
    number: '59'
