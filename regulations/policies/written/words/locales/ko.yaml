# Cue words. `en.yaml` says what each kind is for.
allowed: 허용, 예외
prohibited: 금지, 불가, 불허, 비허용
may: 수 있, 가능, 해도 되, 해도 됩, 해도 된
must: 반드시, 필수, 항상, 해야
negations: 않, 안 되, 안 된, 안 됩, 아니 된, 수 없, 마세요, 마십시오, 말 것
only: 에만, 오직, 한하여, 한해
openers: 절대, 반드시, 항상
conditions: 경우, 제외, 않는 한, 조건, 요건, 다만
all: 모두 충족, 모두 만족, 모두 해당, 모두 갖
following: 다음, 아래
unfinished: 을, 를, 및, 또는
fillers: 를, 을, 한다, 합니다, 사항, 행위, 되는, 되지, 된, 됨, 는, 항목, 내용
headers: 규칙, 규정, 정책
affirmations: 예, 네

flag: 신고 대상, 플래그 대상, 위반
cleared: 신고하지 않, 신고하지 마, 신고하지 말, 신고 대상 아님, 신고 대상이 아, 플래그하지 않, 플래그하지 마, 플래그하지 말, 위반 아님, 위반이 아님, 위반이 아닌, 위반이 아니, 위반이 아닙, 위반하지 않는, 위반 없음, 비위반
unsafe: 신고, 플래그, 유해, 위험, 삭제, 차단, 부적절
safe: 안전, 무해, 적절, 정상
bad: 나쁜
good: 좋은, 없음
exceptions: 예외, 제외
forbids: 금지된다, 금지됩니다, 금지한다, 금지합니다, 안 된다, 안 됩니다, 허용되지 않
permits: 허용된다, 허용됩니다, 허용한다, 허용합니다, 괜찮습니다
denials: 아니요, 아니오
any: 중 하나
purpose: 목적, 개요, 목표, 소개
definitions: 정의, 용어 정의, 용어집, 의미
examples: 예시, 예제, 사례, 예를 들어
records: 제재, 이의 제기, 변경 이력, 개정 이력, 버전, 최종 수정일, 참고 자료
briefing: 지시, 지침, 역할, 적용 범위, 배경
notes: 참고, 비고, 모호한 경우, 해석, 이유
output: 출력, 출력 형식, 응답 형식, 답변 형식
containers: 기준, 판단 기준, 범주, 카테고리, 포함
tiers: 단계, 등급, 심각도
qualifiers: 것, 할, 한, 함, 음, 하지, 의, 대상, 콘텐츠, 주요, 세요
inputs: 입력, 텍스트, 내용, 메시지, 게시물, 사용자
replies: 어시스턴트, 응답
answers: 라벨, 레이블, 판정, 답변, 출력, 분류, 결과, 조치
kinds: 유형, 구분, 종류
terms: 용어
means: 이란, 란
moderating: 분류하세요, 분류하십시오, 분류기
formats: 로 답, 로만 답, 로 응답, 만 출력, 로 출력, 반환하
judging: 판단, 평가, 추측, 설명합니다, 정합니다
