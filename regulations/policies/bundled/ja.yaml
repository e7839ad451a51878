format_version: 1
id: ja
lang: ja
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. They follow
  the text retrieved on 2025-09-24, without its Cabinet Order or the Commission's rules. The duties of businesses
  do not apply to the press, professional writers, or religious and political bodies acting for those purposes (Article
  57), which the rules do not repeat. これらのルールはモデルが作成したものであり、法的助言ではありません。
laws:
- id: appi
  title: 個人情報の保護に関する法律
  jurisdiction: Japan
  version: 平成十五年法律第五十七号, retrieved 2025-09-24
  url: https://elaws.e-gov.go.jp/document?law_unique_id=415AC0000000057
rules:
- id: appi-18-1
  category: 不適正な利用と管理
  text: 事業者は、定めた利用目的（事業承継で得た情報は承継前の目的）を超えて個人情報を使ってはならない。本人の事前同意、法令の根拠、同意を得にくい場合の生命・身体・財産の保護や公衆衛生・児童育成上の特別な必要、同意を求めると支障が出る国・自治体の法定事務への協力、権利を不当に害しない研究機関の学術研究は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第十八条
    number: '18'

- id: appi-19-1
  category: 不適正な利用と管理
  text: 事業者は、差別や嫌がらせ、詐欺などの違法・不当な行為を後押ししたり招いたりしかねないやり方で、個人情報を使ってはならない。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第十九条
    number: '19'

- id: appi-20-1
  category: 不正な取得
  text: 事業者は、身分や目的を偽る、盗み取るなどの不正なやり方で個人情報を手に入れてはならない。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十条
    number: '20'

- id: appi-20-2
  category: 不正な取得
  text: 事業者は、人種、信条、社会的身分、病歴、前科、犯罪被害などの要配慮個人情報を本人の事前同意なく集めてはならない。法令の根拠、同意を得にくい場合の生命・身体・財産の保護や公衆衛生・児童育成上の特別な必要、同意を求めると支障が出る国・自治体の法定事務への協力、権利を不当に害しない研究機関の学術研究（共同研究を含む）、本人・公的機関・研究機関・報道機関などが公開済みの情報、政令で定める同種の場合は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十条
    number: '20'

- id: appi-23-1
  category: 不適正な利用と管理
  text: 事業者は、個人データの流出・消失・破損を防ぐのに必要な安全対策を省いたり、外したりしてはならない。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十三条
    number: '23'

- id: appi-26-1
  category: 不適正な利用と管理
  text: 事業者は、本人に害が及ぶおそれの大きい個人データの漏えいや消失を隠してはならず、個人情報保護委員会と本人に知らせなければならない。受託者は委託元に知らせれば足り、本人への連絡が難しいときは本人通知を公表などで代替できる。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十六条
    number: '26'

- id: appi-27-1
  category: 第三者への提供
  text: 事業者は、本人の事前同意なく個人データを第三者に渡したり公開したりしてはならない。法令の根拠、同意を得にくい場合の生命・身体・財産の保護や公衆衛生・児童育成上の特別な必要、同意を求めると支障が出る国・自治体の法定事務への協力、権利を不当に害しない研究機関の学術研究、目的内の委託、事業承継、周知済みの共同利用、周知と届出を済ませたオプトアウト（要配慮情報、不正取得したデータ、オプトアウトで得たデータは不可）は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十七条
    number: '27'

- id: appi-28-1
  category: 第三者への提供
  text: 事業者は、移転先の国の制度などを説明して事前に同意を得ない限り、個人データを国外の第三者に渡してはならない。日本と同水準と指定された国や基準に合う保護体制を持つ相手への提供と、法令、生命・財産の保護、公衆衛生・児童育成、公的事務への協力、学術研究のため同意が不要とされる場合は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十八条
    number: '28'

- id: appi-21-1
  category: 不正な取得
  text: 事業者は、個人情報の利用目的を伏せてはならず、取得時や目的変更時に通知か公表をし、書面やフォームで本人から直接集めるなら事前に示す（生命・身体・財産を守る緊急時は事前でなくてよい）。目的が状況から明らかな場合と、知らせると本人・第三者・自社の正当な権利利益や国・自治体の法定事務を損ないかねない場合は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十一条
    number: '21'

- id: appi-30-1
  category: 不正な取得
  text: 事業者は、提供元の身元と入手経緯を確かめずに、名簿などの個人データを第三者から受け取ってはならない。委託、事業承継、共同利用と、法令、生命・財産の保護、公衆衛生・児童育成、公的事務への協力、学術研究のため同意が不要とされる提供は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第三十条
    number: '30'

- id: appi-30-2
  category: 第三者への提供
  text: 個人データを渡す側は、受け取る事業者からの確認に対し、自分の身元やデータの入手経緯について嘘をついてはならない。
  binds: 個人データの提供者
  sources:
  - law: appi
    article: 第三十条
    number: '30'

- id: appi-31-1
  category: 第三者への提供
  text: 事業者は、Cookieや閲覧履歴など単独では個人を特定しないデータを、提供先が個人にひも付けると見込まれるのに、本人の同意を確認せず渡してはならない。法令、生命・財産の保護、公衆衛生・児童育成、公的事務への協力、学術研究のため同意が不要とされる場合は例外とする。
  binds: 個人関連情報取扱事業者
  sources:
  - law: appi
    article: 第三十一条
    number: '31'

- id: appi-33-1
  category: 本人の権利
  text: 事業者は、本人から自分のデータや第三者提供の記録の開示を求められたとき、拒んだり引き延ばしたりしてはならない。本人や他人の権利利益を害しかねない場合、業務に重大な支障が出かねない場合、他の法令に反する場合、他の法令に同等の開示制度がある場合は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第三十三条
    number: '33'

- id: appi-34-1
  category: 本人の権利
  text: 事業者は、保有するデータが事実と違うと本人から訂正・追加・削除を求められたら、利用目的に必要な範囲で速やかに調べ、誤りがあれば直さなければならない。他の法令に専用の手続があるときはそれに従う。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第三十四条
    number: '34'

- id: appi-35-1
  category: 本人の権利
  text: 事業者は、違法な取得・利用・提供、利用の必要の消滅、重大な漏えい、権利侵害のおそれを理由に、本人が利用停止・消去・提供停止を正当に求めたら、必要な限度で速やかに応じなければならない。多額の費用などで対応が難しく、本人を守る代替策をとる場合は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第三十五条
    number: '35'

- id: appi-41-1
  category: 仮名・匿名加工情報
  text: 事業者は、元の人物を突き止める目的で、仮名加工情報（単独では個人を特定できないよう加工したデータ）をほかのデータと突き合わせてはならない。
  binds: 仮名加工情報取扱事業者
  sources:
  - law: appi
    article: 第四十一条
    number: '41'

- id: appi-41-2
  category: 仮名・匿名加工情報
  text: 事業者は、仮名加工情報に残る連絡先などを、電話、郵便、メールなどでの連絡や自宅訪問に使ってはならない。
  binds: 仮名加工情報取扱事業者
  sources:
  - law: appi
    article: 第四十一条
    number: '41'

- id: appi-41-3
  category: 仮名・匿名加工情報
  text: 事業者は、法令の根拠がない限り、仮名加工情報を第三者に渡してはならない。目的内の委託、事業承継、公表済みの共同利用は例外とする。
  binds: 仮名加工情報取扱事業者
  sources:
  - law: appi
    article: 第四十一条
    number: '41'
  - law: appi
    article: 第四十二条
    number: '42'

- id: appi-43-1
  category: 仮名・匿名加工情報
  text: 事業者は、匿名加工情報を作る際、所定の加工基準を守らず、個人の特定や元データの復元ができる状態のままにしてはならない。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第四十三条
    number: '43'

- id: appi-45-1
  category: 仮名・匿名加工情報
  text: 事業者は、匿名加工情報から元の人物を割り出すために、ほかのデータと突き合わせたり、削られた項目や加工方法を入手したりしてはならない。
  binds: 匿名加工情報取扱事業者
  sources:
  - law: appi
    article: 第四十五条
    number: '45'
  - law: appi
    article: 第四十三条
    number: '43'

- id: appi-67-1
  category: 内部者による悪用
  text: 行政機関や自治体で個人情報を扱う職員・受託者・派遣スタッフ（退職者を含む）は、仕事で知った個人情報を正当な理由なく漏らしたり、不当な目的に使ったりしてはならない。
  binds: 行政機関等の職員・受託業務従事者・派遣労働者（退職者を含む）
  sources:
  - law: appi
    article: 第六十七条
    number: '67'

- id: appi-179-1
  category: 内部者による悪用
  text: 事業者やその役員・従業員（退職者を含む）は、自分や他人が不正に得をするために、仕事で扱った顧客名簿などの個人情報データベースやその写しを、人に渡したり盗用したりしてはならない。
  binds: 事業者とその役員・従業者（退職者を含む）
  sources:
  - law: appi
    article: 第百七十九条
    number: '179'

- id: appi-181-1
  category: 内部者による悪用
  text: 行政機関や自治体の職員は、もっぱら職務と無関係な目的のために、権限を悪用して個人の秘密が載った文書やデータを集めてはならない。
  binds: 行政機関等の職員
  sources:
  - law: appi
    article: 第百八十一条
    number: '181'
