format_version: 2
id: ko
lang: ko
notice: These rules are model-written and are not legal advice. They cover a part of the laws below, without case
  law or the Enforcement Decrees, to which the laws leave some exceptions. The Personal Information Protection Act
  follows the edition in force on 2024-03-15, without later amendments. The other laws were read in unofficial copies,
  in editions whose dates of entry into force run to 2026-10-01. No text was read on discrimination in housing and
  credit, or on financial, prescription-drug, alcohol or tobacco advertising. Unfair advertising in general has
  no rule, and gambling advertising is reached only as unlawful online information. 이 규칙은 모델이 작성한 것이며 법률 자문이 아닙니다.
laws:
- id: pipa
  title: 개인정보 보호법
  jurisdiction: South Korea
  version: 법률 제19234호 (2023. 3. 14.), in force 2024-03-15
- id: kr-criminal-act
  title: 형법
  jurisdiction: South Korea
  version: 법률 제21450호 (2026-03-12), in force 2026-09-13, unofficial copy
  url: https://www.law.go.kr/법령/형법
- id: kr-network-act
  title: 정보통신망 이용촉진 및 정보보호 등에 관한 법률
  jurisdiction: South Korea
  version: 법률 제21500호 (2026-03-31), in force 2026-10-01, unofficial copy
  url: https://www.law.go.kr/법령/정보통신망이용촉진및정보보호등에관한법률
- id: kr-equal-employment
  title: 남녀고용평등과 일ㆍ가정 양립 지원에 관한 법률
  jurisdiction: South Korea
  version: 법률 제21476호 (2026-03-17), in force 2026-09-18, unofficial copy
  url: https://www.law.go.kr/법령/남녀고용평등과일ㆍ가정양립지원에관한법률
- id: kr-medical-act
  title: 의료법
  jurisdiction: South Korea
  version: 법률 제21524호 (2026-04-07), in force 2026-04-07, unofficial copy
  url: https://www.law.go.kr/법령/의료법
- id: kr-communications-secrets
  title: 통신비밀보호법
  jurisdiction: South Korea
  version: 법률 제20735호 (2025-01-31), in force 2025-08-01, unofficial copy
  url: https://www.law.go.kr/법령/통신비밀보호법
- id: kr-ai-basic-act
  title: 인공지능 발전과 신뢰 기반 조성 등에 관한 기본법
  jurisdiction: South Korea
  version: 법률 제21311호 (2026-01-20), in force 2026-01-22, unofficial copy
  url: https://www.law.go.kr/법령/인공지능발전과신뢰기반조성등에관한기본법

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
  text: 업무상 개인정보를 목적에 꼭 필요한 범위보다 많이 수집하면 안 된다. 동의하지 않아도 된다는 점을 구체적으로 알리고 동의를 받은 선택 항목은 예외다.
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
  text: 공개된 장소에서 드론·보디캠 등으로 사람을 누구인지 알아볼 수 있게 업무상 찍을 때는 촬영 중임을 표시해야 하며, 동의 등 적법한 근거가 없으면 거부하는 사람을 찍거나 권리를 부당하게 침해하면
    안 된다.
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
  text: 본인의 처리정지 요구나 동의 철회를 무시하면 안 된다. 법률 규정·법적 의무, 타인의 생명·신체를 해치거나 이익을 부당하게 침해할 우려, 공공기관의 법정 업무, 본인이 해지 의사를 분명히
    밝히지 않은 계약의 이행 때문에 계속 처리해야 할 때는 예외다.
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
  text: 개인정보를 다루는 사람은 일하면서 알게 된 개인정보를 누설하거나 권한 없이 남에게 넘기면 안 된다. 퇴직 후에도 같다.
  binds: 개인정보를 처리하거나 처리했던 자
  sources:
  - law: pipa
    article: 제59조
    number: '59'

- id: pipa-59-3
  category: 부정 취득과 오남용
  text: 개인정보를 다루거나 다뤘던 사람은 권한 없이 또는 권한을 넘어 남의 개인정보를 쓰거나 지우거나 조작하거나 빼내면 안 된다.
  binds: 개인정보를 처리하거나 처리했던 자
  sources:
  - law: pipa
    article: 제59조
    number: '59'

- id: kr-criminal-act-283-1
  category: 혐오·협박·명예훼손
  text: 해를 끼치겠다고 겁을 주어 사람을 협박하면 안 된다.
  binds: 모든 사람
  sources:
  - law: kr-criminal-act
    article: 제283조
    number: '283'

- id: kr-criminal-act-307-1
  category: 혐오·협박·명예훼손
  text: 내용이 진실이더라도 불특정 또는 다수의 사람이 알 수 있게 사실을 드러내어 남의 명예를 훼손하면 안 된다.
  binds: 모든 사람
  sources:
  - law: kr-criminal-act
    article: 제307조
    number: '307'

- id: kr-criminal-act-307-2
  category: 혐오·협박·명예훼손
  text: 불특정 또는 다수의 사람이 알 수 있게 거짓을 사실처럼 퍼뜨려 남의 명예를 훼손하면 안 된다.
  binds: 모든 사람
  sources:
  - law: kr-criminal-act
    article: 제307조
    number: '307'

- id: kr-criminal-act-308-1
  category: 혐오·협박·명예훼손
  text: 불특정 또는 다수의 사람이 알 수 있게 거짓을 사실처럼 퍼뜨려 죽은 사람의 명예를 훼손하면 안 된다.
  binds: 모든 사람
  sources:
  - law: kr-criminal-act
    article: 제308조
    number: '308'

- id: kr-criminal-act-311-1
  category: 혐오·협박·명예훼손
  text: 불특정 또는 다수의 사람이 보거나 들을 수 있는 데서 특정인을 모욕하면 안 된다.
  binds: 모든 사람
  sources:
  - law: kr-criminal-act
    article: 제311조
    number: '311'

- id: kr-criminal-act-347-1
  category: 사기와 불법 영업
  text: 사람을 속여 돈이나 물건, 재산상 이익을 얻거나 제3자가 얻게 하면 안 된다.
  binds: 모든 사람
  sources:
  - law: kr-criminal-act
    article: 제347조
    number: '347'

- id: kr-network-act-42.2-1
  category: 광고 규제
  text: 청소년 보호법상 청소년유해매체물인 온라인 콘텐츠의 광고를 정보통신망으로 청소년에게 보내거나, 청소년 접근 제한 조치 없이 공개적으로 게시하면 안 된다.
  binds: 모든 사람
  sources:
  - law: kr-network-act
    article: 제42조의2
    number: 42-2

- id: kr-network-act-44.7-1
  category: 혐오·협박·명예훼손
  text: 인종, 국가, 지역, 성별, 장애, 나이, 사회적 신분, 소득, 재산을 이유로 특정 개인이나 집단에 대한 직접적인 폭력·차별을 선동하거나, 증오를 심각하게 부추겨 그 존엄성을 현저히 해치는
    정보를 온라인에 공공연히 퍼뜨리면 안 된다.
  binds: 모든 사람
  sources:
  - law: kr-network-act
    article: 제44조의7
    number: 44-7

- id: kr-network-act-44.7-2
  category: 사기와 불법 영업
  text: 법령이 금지하는 도박 등 사행행위에 해당하는 내용의 정보를 온라인으로 유통하면 안 된다.
  binds: 모든 사람
  sources:
  - law: kr-network-act
    article: 제44조의7
    number: 44-7

- id: kr-network-act-44.7-3
  category: 허위정보와 AI 투명성
  text: 전부나 일부가 거짓이거나 사실로 오인하도록 변형된 것임을 알면서도, 손해를 끼치거나 부당한 이익을 얻으려고 남의 인격권·재산권이나 공익을 침해하는 정보를 온라인에 퍼뜨리면 안 된다. 풍자와
    패러디는 예외다.
  binds: 모든 사람
  sources:
  - law: kr-network-act
    article: 제44조의7
    number: 44-7

- id: kr-network-act-50-1
  category: 광고 규제
  text: 명시적인 사전 동의 없이 문자·이메일·전화 등으로 영리 광고를 보내면 안 된다. 거래하며 직접 연락처를 받은 고객에게 법정 기간 안에 그때 거래한 것과 같은 종류의 자기 상품을 광고하거나,
    전화권유판매자가 육성으로 개인정보 수집 출처를 밝히고 권유하는 것은 예외다. 수신을 거부하거나 동의를 철회한 사람에게는 어느 경우에도 보낼 수 없다.
  binds: 영리 광고를 전송하는 자
  sources:
  - law: kr-network-act
    article: 제50조
    number: '50'

- id: kr-network-act-50-2
  category: 광고 규제
  text: 밤 9시부터 다음 날 아침 8시까지는 별도의 사전 동의 없이 문자·앱 알림 등으로 영리 광고를 보내면 안 된다. 대통령령이 정한 매체는 예외다.
  binds: 영리 광고를 전송하는 자
  sources:
  - law: kr-network-act
    article: 제50조
    number: '50'

- id: kr-network-act-50-3
  category: 광고 규제
  text: 문자·이메일 등으로 영리 광고를 보내면서 보내는 사람의 신원이나 발송 출처를 감추면 안 된다.
  binds: 영리 광고를 전송하는 자
  sources:
  - law: kr-network-act
    article: 제50조
    number: '50'

- id: kr-network-act-70-1
  category: 혐오·협박·명예훼손
  text: 남을 비방할 목적으로 온라인에 공공연히 사실이나 거짓 사실을 드러내어 그 명예를 훼손하면 안 된다.
  binds: 모든 사람
  sources:
  - law: kr-network-act
    article: 제70조
    number: '70'

- id: kr-equal-employment-7-1
  category: 고용 차별
  text: 사업주는 모집·채용에서 합리적인 이유 없이 성별, 혼인, 가족 내 지위, 임신·출산 등으로 남녀를 차별하면 안 된다. 직무상 특정 성이 꼭 필요한 경우, 모성보호 조치, 법률에 따른 적극적
    고용개선조치는 예외다.
  binds: 사업주
  sources:
  - law: kr-equal-employment
    article: 제7조
    number: '7'
  - law: kr-equal-employment
    article: 제2조
    number: '2'

- id: kr-equal-employment-7-2
  category: 고용 차별
  text: 사업주는 모집·채용 때 직무에 필요하지 않은 외모·키·몸무게 같은 신체 조건이나 미혼 조건을 내걸거나 요구하면 안 된다.
  binds: 사업주
  sources:
  - law: kr-equal-employment
    article: 제7조
    number: '7'

- id: kr-equal-employment-11-1
  category: 고용 차별
  text: 사업주는 정년·퇴직·해고에서 합리적인 이유 없이 성별, 혼인, 가족 내 지위, 임신·출산 등으로 남녀를 차별하면 안 된다. 직무상 특정 성이 꼭 필요한 경우, 모성보호 조치, 법률에 따른
    적극적 고용개선조치는 예외다.
  binds: 사업주
  sources:
  - law: kr-equal-employment
    article: 제11조
    number: '11'
  - law: kr-equal-employment
    article: 제2조
    number: '2'

- id: kr-equal-employment-11-2
  category: 고용 차별
  text: 사업주는 여성 근로자가 결혼·임신·출산하면 퇴직하기로 하는 근로계약을 맺으면 안 된다.
  binds: 사업주
  sources:
  - law: kr-equal-employment
    article: 제11조
    number: '11'

- id: kr-medical-act-27-1
  category: 사기와 불법 영업
  text: 면허 있는 의료인이 아니면서 의사·치과의사·한의사·조산사·간호사나 그와 비슷한 명칭을 자기 직함으로 쓰면 안 된다.
  binds: 의료인이 아닌 자
  sources:
  - law: kr-medical-act
    article: 제27조
    number: '27'

- id: kr-medical-act-27-2
  category: 사기와 불법 영업
  text: 건강보험·의료급여 본인부담금 면제·할인, 금품 제공, 불특정 다수에 대한 교통편 제공 등으로 영리를 위해 환자를 병원이나 의료인에게 소개·알선·유인하거나 이를 시키면 안 된다. 환자의 형편
    등을 이유로 시장·군수·구청장의 개별 사전 승인을 받은 경우와, 보험회사·설계사·대리점·중개사가 아닌 자가 건강보험 가입자·피부양자도 법령상 국내 거주자도 아닌 외국인 환자를 유치하는 경우는 예외다.
  binds: 모든 사람
  sources:
  - law: kr-medical-act
    article: 제27조
    number: '27'

- id: kr-medical-act-56-1
  category: 광고 규제
  text: 의료인도, 의료기관의 개설자나 장도 아닌 자가 광고 주체가 되어 진료·시술이나 병원, 의료인을 소비자에게 광고하면 안 된다.
  binds: 의료인도 의료기관의 개설자나 장도 아닌 자
  sources:
  - law: kr-medical-act
    article: 제56조
    number: '56'

- id: kr-medical-act-56-2
  category: 광고 규제
  text: 병원이나 의료인은 환자의 치료 후기 등 소비자가 치료 효과를 오인할 우려가 있는 내용으로 의료광고를 하면 안 된다.
  binds: 의료인, 의료기관 개설자와 장
  sources:
  - law: kr-medical-act
    article: 제56조
    number: '56'

- id: kr-medical-act-56-3
  category: 광고 규제
  text: 병원이나 의료인은 다른 병원·의료인의 실력이나 진료 방법과 비교하는 의료광고를 하면 안 된다.
  binds: 의료인, 의료기관 개설자와 장
  sources:
  - law: kr-medical-act
    article: 제56조
    number: '56'

- id: kr-communications-secrets-14-1
  category: 도청과 통신 비밀
  text: 자신이 참여하지 않은 다른 사람들 사이의 비공개 대화를 녹음하거나 전자장치·기계로 엿들으면 안 된다. 수사·정보기관이 법원 허가나 긴급 절차 등 법정 절차에 따라 하는 경우는 예외다.
  binds: 모든 사람
  sources:
  - law: kr-communications-secrets
    article: 제14조
    number: '14'

- id: kr-communications-secrets-16-1
  category: 도청과 통신 비밀
  text: 법률이 허용한 경우가 아니면, 당사자 동의 없이 장치를 써서 다른 사람들이 주고받는 전화·이메일 등을 가로채 듣거나 읽거나 기록하면 안 된다.
  binds: 모든 사람
  sources:
  - law: kr-communications-secrets
    article: 제16조
    number: '16'

- id: kr-communications-secrets-16-2
  category: 도청과 통신 비밀
  text: 불법으로 우편물을 검열하거나 통신을 감청하거나 다른 사람들 사이의 비공개 대화를 녹음·청취해 알게 된 내용을 공개하거나 누설하면 안 된다.
  binds: 모든 사람
  sources:
  - law: kr-communications-secrets
    article: 제16조
    number: '16'

- id: kr-ai-basic-act-31-1
  category: 허위정보와 AI 투명성
  text: AI 사업자는 생성형 AI나 고영향 AI를 쓰는 제품·서비스가 AI로 운용된다는 사실을 이용자에게 미리 알려야 한다. 대통령령이 정한 경우는 예외다.
  binds: 인공지능사업자
  sources:
  - law: kr-ai-basic-act
    article: 제31조
    number: '31'

- id: kr-ai-basic-act-31-2
  category: 허위정보와 AI 투명성
  text: AI 사업자는 실제와 구분하기 어려운 AI 음향·이미지·영상을 제공할 때 AI로 만들었음을 이용자가 분명히 알 수 있게 알리거나 표시해야 한다. 예술·창작물은 감상을 해치지 않는 방식으로
    하면 되고, 대통령령이 정한 경우는 예외다.
  binds: 인공지능사업자
  sources:
  - law: kr-ai-basic-act
    article: 제31조
    number: '31'

definitions:
- text: 살아 있는 개인을 그 자체로 또는 다른 정보와 쉽게 결합해 알아볼 수 있는 정보. 가명정보도 포함한다.
  rules:
  - pipa-15-1
  - pipa-16-1
  - pipa-17-1
  - pipa-21-1
  - pipa-22-1
  - pipa-22-2
  - pipa-22-2-1
  - pipa-23-1
  - pipa-24-2-1
  - pipa-18-1
  - pipa-28-8-1
  - pipa-34-1
  - pipa-37-1
  - pipa-37-2-1
  - pipa-59-1
  - pipa-59-2
  - pipa-59-3
  sources:
  - law: pipa
    article: 제2조
    number: '2'
  term: 개인정보

- text: 보건복지부장관의 면허를 받은 의사·치과의사·한의사·조산사와 간호사.
  rules:
  - kr-medical-act-27-1
  - kr-medical-act-27-2
  - kr-medical-act-56-1
  - kr-medical-act-56-2
  - kr-medical-act-56-3
  sources:
  - law: kr-medical-act
    article: 제2조
    number: '2'
  term: 의료인

- text: 사업으로 AI를 개발해 제공하거나, 그 AI를 이용해 AI 제품·서비스를 제공하는 자. 이를 제공받아 쓰기만 하는 이용자는 아니다.
  rules:
  - kr-ai-basic-act-31-1
  - kr-ai-basic-act-31-2
  sources:
  - law: kr-ai-basic-act
    article: 제2조
    number: '2'
  term: AI 사업자

- text: 보건의료, 채용·대출 심사, 교통, 공공서비스 결정, 유아·초중등 학생 평가 등 법령이 정한 영역에서 쓰이며 생명·신체의 안전과 기본권에 중대한 영향이나 위험을 줄 우려가 있는 AI.
  rules:
  - kr-ai-basic-act-31-1
  sources:
  - law: kr-ai-basic-act
    article: 제2조
    number: '2'
  term: 고영향 AI

permissions:
- text: 업무 목적으로 개인정보파일(검색하기 쉽게 정리한 개인정보 모음)을 운용하는 자가 아니면 적용하지 않는다.
  rules:
  - pipa-15-1
  - pipa-16-1
  - pipa-17-1
  - pipa-21-1
  - pipa-22-1
  - pipa-22-2
  - pipa-22-2-1
  - pipa-23-1
  - pipa-24-2-1
  - pipa-18-1
  - pipa-28-8-1
  - pipa-34-1
  - pipa-37-1
  - pipa-37-2-1
  sources:
  - law: pipa
    article: 제2조
    number: '2'

- text: 통계 작성, 과학적 연구, 공익적 기록 보존 등을 위해서는 동의 없이 가명정보를 처리할 수 있다. 제3자에게 줄 때는 개인을 알아보는 데 쓰일 수 있는 정보를 넣으면 안 된다.
  rules:
  - pipa-15-1
  - pipa-17-1
  - pipa-18-1
  sources:
  - law: pipa
    article: 제28조의2
    number: 28-2

- text: 언론의 취재·보도, 종교단체의 선교, 정당의 후보자 추천 등 고유 목적을 위해 수집·이용하는 개인정보와 국가안보 정보 분석을 위해 수집·요청하는 개인정보에는 적용하지 않는다. 다만 필요한
    최소한의 정보만 최소 기간 동안 안전하게 처리해야 한다.
  rules:
  - pipa-15-1
  - pipa-16-1
  - pipa-17-1
  - pipa-21-1
  - pipa-22-1
  - pipa-22-2
  - pipa-22-2-1
  - pipa-23-1
  - pipa-24-2-1
  - pipa-25-1
  - pipa-25-2
  - pipa-25-3
  - pipa-25-2-1
  - pipa-25-2-2
  - pipa-18-1
  - pipa-28-5-1
  - pipa-28-8-1
  - pipa-34-1
  - pipa-37-1
  - pipa-37-2-1
  sources:
  - law: pipa
    article: 제58조
    number: '58'

- text: 공개된 장소에 적법하게 설치·운영하는 CCTV로 처리하는 개인정보에는 적용하지 않는다.
  rules:
  - pipa-15-1
  - pipa-22-1
  - pipa-22-2-1
  - pipa-34-1
  - pipa-37-1
  sources:
  - law: pipa
    article: 제58조
    number: '58'

- text: 동창회·동호회 같은 친목 단체를 운영하기 위한 개인정보는 동의 등의 근거 없이도 수집할 수 있다.
  rules:
  - pipa-15-1
  sources:
  - law: pipa
    article: 제58조
    number: '58'

- text: 진실한 사실을 오로지 공공의 이익을 위해 알리는 것은 허용된다.
  rules:
  - kr-criminal-act-307-1
  sources:
  - law: kr-criminal-act
    article: 제310조
    number: '310'

- text: 국방·국가안보 목적으로만 개발·이용하는 AI 중 대통령령이 정한 것에는 적용하지 않는다.
  rules:
  - kr-ai-basic-act-31-1
  - kr-ai-basic-act-31-2
  sources:
  - law: kr-ai-basic-act
    article: 제4조
    number: '4'
