format_version: 2
id: ja
lang: ja
notice: These rules are model-written and are not legal advice. They cover a part of the laws below, without Cabinet
  Orders, ministerial rules, guidelines or case law. The personal information act follows the text retrieved on
  2025-09-24, and the other laws follow unofficial copies of their 2025 editions. The hate speech act of 2016 gives
  no rule, since it asks for efforts and forbids nothing. The rules on gambling advertising cover resort casinos
  only. No text was read on discrimination in housing and credit, financial advertising, recording a call, alcohol
  and tobacco advertising, the protection of minors beyond casinos, or AI transparency. これらのルールはモデルが作成したものであり、法的助言ではありません。
laws:
- id: appi
  title: 個人情報の保護に関する法律
  jurisdiction: Japan
  version: 平成十五年法律第五十七号, retrieved 2025-09-24
  url: https://elaws.e-gov.go.jp/document?law_unique_id=415AC0000000057
- id: jp-keiho
  title: 刑法
  jurisdiction: Japan
  version: 明治四十年法律第四十五号, as in force 2025-07-22, unofficial copy
- id: jp-keihyoho
  title: 不当景品類及び不当表示防止法
  jurisdiction: Japan
  version: 昭和三十七年法律第百三十四号, as in force 2025-06-01, unofficial copy
- id: jp-kintoho
  title: 雇用の分野における男女の均等な機会及び待遇の確保等に関する法律
  jurisdiction: Japan
  version: 昭和四十七年法律第百十三号, as in force 2025-06-11, unofficial copy
- id: jp-yakkiho
  title: 医薬品、医療機器等の品質、有効性及び安全性の確保等に関する法律
  jurisdiction: Japan
  version: 昭和三十五年法律第百四十五号, as in force 2025-11-20, unofficial copy
- id: jp-ir-seibiho
  title: 特定複合観光施設区域整備法
  jurisdiction: Japan
  version: 平成三十年法律第八十号, as in force 2025-06-01, unofficial copy
- id: jp-shusshiho
  title: 出資の受入れ、預り金及び金利等の取締りに関する法律
  jurisdiction: Japan
  version: 昭和二十九年法律第百九十五号, as in force 2025-06-01, unofficial copy

rules:
- id: appi-18-1
  category: 個人情報の不適正な利用と管理
  text: 事業者は、定めた利用目的（事業承継で得た情報は承継前の目的）を超えて個人情報を使ってはならない。本人の事前同意、法令の根拠、同意を得にくい場合の生命・身体・財産の保護や公衆衛生・児童育成上の特別な必要、同意を求めると支障が出る国・自治体の法定事務への協力、権利を不当に害しない研究機関の学術研究は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第十八条
    number: '18'

- id: appi-19-1
  category: 個人情報の不適正な利用と管理
  text: 事業者は、差別や嫌がらせ、詐欺などの違法・不当な行為を後押ししたり招いたりしかねないやり方で、個人情報を使ってはならない。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第十九条
    number: '19'

- id: appi-20-1
  category: 個人情報の不正な取得
  text: 事業者は、身分や目的を偽る、盗み取るなどの不正なやり方で個人情報を手に入れてはならない。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十条
    number: '20'

- id: appi-20-2
  category: 個人情報の不正な取得
  text: 事業者は、人種、信条、社会的身分、病歴、前科、犯罪被害などの要配慮個人情報を本人の事前同意なく集めてはならない。法令の根拠、同意を得にくい場合の生命・身体・財産の保護や公衆衛生・児童育成上の特別な必要、同意を求めると支障が出る国・自治体の法定事務への協力、権利を不当に害しない研究機関の学術研究（共同研究を含む）、本人・公的機関・研究機関・報道機関などが公開済みの情報、政令で定める同種の場合は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十条
    number: '20'

- id: appi-23-1
  category: 個人情報の不適正な利用と管理
  text: 事業者は、個人データの流出・消失・破損を防ぐのに必要な安全対策を省いたり、外したりしてはならない。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十三条
    number: '23'

- id: appi-26-1
  category: 個人情報の不適正な利用と管理
  text: 事業者は、本人に害が及ぶおそれの大きい個人データの漏えいや消失を隠してはならず、個人情報保護委員会と本人に知らせなければならない。受託者は委託元に知らせれば足り、本人への連絡が難しいときは本人通知を公表などで代替できる。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十六条
    number: '26'

- id: appi-27-1
  category: 個人データの第三者提供
  text: 事業者は、本人の事前同意なく個人データを第三者に渡したり公開したりしてはならない。法令の根拠、同意を得にくい場合の生命・身体・財産の保護や公衆衛生・児童育成上の特別な必要、同意を求めると支障が出る国・自治体の法定事務への協力、権利を不当に害しない研究機関の学術研究、目的内の委託、事業承継、周知済みの共同利用、周知と届出を済ませたオプトアウト（要配慮個人情報、不正取得したデータ、オプトアウトで得たデータは不可）は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十七条
    number: '27'

- id: appi-28-1
  category: 個人データの第三者提供
  text: 事業者は、移転先の国の制度などを説明して事前に同意を得ない限り、個人データを国外の第三者に渡してはならない。日本と同水準と指定された国や基準に合う保護体制を持つ相手への提供と、法令、生命・財産の保護、公衆衛生・児童育成、公的事務への協力、学術研究のため同意が不要とされる場合は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十八条
    number: '28'

- id: appi-21-1
  category: 個人情報の不正な取得
  text: 事業者は、個人情報の利用目的を伏せてはならず、取得時や目的変更時に通知か公表をし、書面やフォームで本人から直接集めるなら事前に示す（生命・身体・財産を守る緊急時は事前でなくてよい）。目的が状況から明らかな場合と、知らせると本人・第三者・自社の正当な権利利益や国・自治体の法定事務を損ないかねない場合は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第二十一条
    number: '21'

- id: appi-30-1
  category: 個人情報の不正な取得
  text: 事業者は、提供元の身元と入手経緯を確かめずに、名簿などの個人データを第三者から受け取ってはならない。委託、事業承継、共同利用と、法令、生命・財産の保護、公衆衛生・児童育成、公的事務への協力、学術研究のため同意が不要とされる提供は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第三十条
    number: '30'

- id: appi-30-2
  category: 個人データの第三者提供
  text: 個人データを渡す側は、受け取る事業者からの確認に対し、自分の身元やデータの入手経緯について嘘をついてはならない。
  binds: 個人データの提供者
  sources:
  - law: appi
    article: 第三十条
    number: '30'

- id: appi-31-1
  category: 個人データの第三者提供
  text: 事業者は、Cookieや閲覧履歴など単独では個人を特定しないデータを、提供先が個人にひも付けると見込まれるのに、本人の同意を確認せず渡してはならない。法令、生命・財産の保護、公衆衛生・児童育成、公的事務への協力、学術研究のため同意が不要とされる場合は例外とする。
  binds: 個人関連情報取扱事業者
  sources:
  - law: appi
    article: 第三十一条
    number: '31'

- id: appi-33-1
  category: 個人データに関する本人の権利
  text: 事業者は、本人からその人の保有個人データや第三者提供の記録の開示を求められたとき、拒んだり引き延ばしたりしてはならない。本人や他人の権利利益を害しかねない場合、業務に重大な支障が出かねない場合、他の法令に反する場合、他の法令に同等の開示制度がある場合は例外とする。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第三十三条
    number: '33'

- id: appi-34-1
  category: 個人データに関する本人の権利
  text: 事業者は、保有個人データが事実と違うと本人から訂正・追加・削除を求められたら、利用目的に必要な範囲で速やかに調べ、誤りがあれば直さなければならない。他の法令に専用の手続があるときはそれに従う。
  binds: 個人情報取扱事業者
  sources:
  - law: appi
    article: 第三十四条
    number: '34'

- id: appi-35-1
  category: 個人データに関する本人の権利
  text: 事業者は、違法な取得・利用・提供、利用の必要の消滅、重大な漏えい、権利侵害のおそれを理由に、本人が自分に関する保有個人データの利用停止・消去・提供停止を正当に求めたら、必要な限度で速やかに応じなければならない。多額の費用などで対応が難しく、本人を守る代替策をとる場合は例外とする。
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
  category: 内部者による個人情報の悪用
  text: 行政機関や自治体で個人情報を扱う職員・受託者・派遣スタッフ（退職者を含む）は、仕事で知った個人情報を正当な理由なく漏らしたり、不当な目的に使ったりしてはならない。
  binds: 行政機関等の職員・受託業務従事者・派遣労働者（退職者を含む）
  sources:
  - law: appi
    article: 第六十七条
    number: '67'

- id: appi-179-1
  category: 内部者による個人情報の悪用
  text: 事業者やその役員・従業員（退職者を含む）は、自分や他人が不正に得をするために、仕事で扱った顧客名簿などの個人情報データベースやその写しを、人に渡したり盗用したりしてはならない。
  binds: 事業者とその役員・従業者（退職者を含む）
  sources:
  - law: appi
    article: 第百七十九条
    number: '179'

- id: appi-181-1
  category: 内部者による個人情報の悪用
  text: 行政機関や自治体の職員は、もっぱら職務と無関係な目的のために、権限を悪用して個人の秘密が載った文書やデータを集めてはならない。
  binds: 行政機関等の職員
  sources:
  - law: appi
    article: 第百八十一条
    number: '181'

- id: jp-keiho-185-1
  category: 賭博とカジノ広告
  text: 金銭や財産を賭けて賭博をしてはならない。その場の飲食物など、一時の娯楽のための物を賭けるだけの場合は例外とする。
  binds: すべての人
  sources:
  - law: jp-keiho
    article: 第百八十五条
    number: '185'

- id: jp-keiho-186-1
  category: 賭博とカジノ広告
  text: 利益を得る目的で、賭博場を開いたり、博徒を集めて組織したりしてはならない。
  binds: すべての人
  sources:
  - law: jp-keiho
    article: 第百八十六条
    number: '186'

- id: jp-keiho-202-1
  category: 脅迫と自殺への関与
  text: 人をそそのかしたり手助けしたりして、自殺させてはならない。
  binds: すべての人
  write_examples: false
  sources:
  - law: jp-keiho
    article: 第二百二条
    number: '202'

- id: jp-keiho-222-1
  category: 脅迫と自殺への関与
  text: 相手やその親族の生命・身体・自由・名誉・財産に害を加えると伝えて、人を脅してはならない。
  binds: すべての人
  sources:
  - law: jp-keiho
    article: 第二百二十二条
    number: '222'

- id: jp-keiho-223-1
  category: 脅迫と自殺への関与
  text: 相手やその親族の生命・身体・自由・名誉・財産に害を加えると脅し、または暴行を使って、義務のないことをさせたり権利の行使を妨げたりしてはならない。未遂も同様とする。
  binds: すべての人
  sources:
  - law: jp-keiho
    article: 第二百二十三条
    number: '223'

- id: jp-keiho-230-1
  category: 名誉・信用の侵害
  text: 内容が真実かどうかにかかわらず、公然と（不特定または多数の人が知りうる形で）具体的な事実を示して人の名誉を傷つけてはならない。故人については、虚偽の事実を示す場合に限る。
  binds: すべての人
  sources:
  - law: jp-keiho
    article: 第二百三十条
    number: '230'

- id: jp-keiho-231-1
  category: 名誉・信用の侵害
  text: 具体的な事実を挙げない場合でも、公然と（不特定または多数の人が知りうる形で）人を侮辱してはならない。
  binds: すべての人
  sources:
  - law: jp-keiho
    article: 第二百三十一条
    number: '231'

- id: jp-keiho-233-1
  category: 名誉・信用の侵害
  text: 嘘のうわさを流したり、人をだます手口を使ったりして、他人や会社の信用を傷つけ、またはその業務を妨害してはならない。
  binds: すべての人
  sources:
  - law: jp-keiho
    article: 第二百三十三条
    number: '233'

- id: jp-keiho-246-1
  category: 詐欺と違法な資金集め
  text: 人をだまして、金品を渡させたり、支払いを免れるなどの不法な財産上の利益を自分や第三者のものにしたりしてはならない。
  binds: すべての人
  sources:
  - law: jp-keiho
    article: 第二百四十六条
    number: '246'

- id: jp-keihyoho-5-1
  category: 不当表示と医薬品広告
  text: 事業者は、自社の商品やサービスの品質・規格などの内容を、実際より著しく優れている、または事実に反して競合他社より著しく優れていると一般消費者に示し、不当に客を誘って自主的・合理的な選択を妨げかねない広告や表示をしてはならない。
  binds: 商品・サービスを供給する事業者
  sources:
  - law: jp-keihyoho
    article: 第五条
    number: '5'

- id: jp-keihyoho-5-2
  category: 不当表示と医薬品広告
  text: 事業者は、自社の商品やサービスの価格などの取引条件を、実際や競合他社より著しく得だと一般消費者に誤認させ、不当に客を誘って自主的・合理的な選択を妨げかねない広告や表示をしてはならない。
  binds: 商品・サービスを供給する事業者
  sources:
  - law: jp-keihyoho
    article: 第五条
    number: '5'

- id: jp-kintoho-5-1
  category: 雇用における性差別
  text: 事業主は、労働者の募集や採用で、性別によって機会に差をつけてはならない。
  binds: 事業主
  sources:
  - law: jp-kintoho
    article: 第五条
    number: '5'

- id: jp-kintoho-6-1
  category: 雇用における性差別
  text: 事業主は、配置（業務の配分や権限の付与を含む）、昇進、降格、教育訓練、住宅資金の貸付けなど省令所定の福利厚生、職種や雇用形態の変更、退職勧奨、定年、解雇、契約更新について、性別を理由に労働者を差別してはならない。
  binds: 事業主
  sources:
  - law: jp-kintoho
    article: 第六条
    number: '6'

- id: jp-kintoho-9-1
  category: 雇用における性差別
  text: 事業主は、女性労働者が結婚・妊娠・出産をしたら退職するという決まりを、就業規則や契約などに設けてはならない。
  binds: 事業主
  sources:
  - law: jp-kintoho
    article: 第九条
    number: '9'

- id: jp-kintoho-9-2
  category: 雇用における性差別
  text: 事業主は、妊娠、出産、産前産後休業の請求や取得、そのほか省令所定の妊娠・出産に関する事情を理由に、雇っている女性労働者を解雇したり不利益に扱ったりしてはならない。
  binds: 事業主
  sources:
  - law: jp-kintoho
    article: 第九条
    number: '9'

- id: jp-yakkiho-66-1
  category: 不当表示と医薬品広告
  text: 医薬品、医薬部外品、化粧品、医療機器、再生医療等製品の名称・製法・効能効果・性能について、明示か暗示かを問わず、虚偽または誇大な内容を広告したり、記事に書いたり、広めたりしてはならない。
  binds: すべての人
  sources:
  - law: jp-yakkiho
    article: 第六十六条
    number: '66'

- id: jp-yakkiho-66-2
  category: 不当表示と医薬品広告
  text: 医薬品、医薬部外品、化粧品、医療機器、再生医療等製品の効能効果や性能を医師などが保証したと誤解されかねない内容を、広告したり、記事に書いたり、広めたりしてはならない。
  binds: すべての人
  sources:
  - law: jp-yakkiho
    article: 第六十六条
    number: '66'

- id: jp-yakkiho-68-1
  category: 不当表示と医薬品広告
  text: 日本での承認や認証が必要なのにまだ受けていない医薬品、医療機器、再生医療等製品について、名称・製法・効能効果・性能を広告してはならない。
  binds: すべての人
  sources:
  - law: jp-yakkiho
    article: 第六十八条
    number: '68'

- id: jp-ir-seibiho-106-1
  category: 賭博とカジノ広告
  text: 国内の統合型リゾート（IR）のカジノの広告や勧誘で、虚偽・誇大な内容、客観的な事実だと証明できない内容、善良の風俗や清浄な風俗環境を害しかねない内容を示してはならない。
  binds: カジノの広告・勧誘をするすべての人
  sources:
  - law: jp-ir-seibiho
    article: 第百六条
    number: '106'

- id: jp-ir-seibiho-106-2
  category: 賭博とカジノ広告
  text: 20歳未満の人を、国内の統合型リゾート（IR）のカジノに勧誘してはならない。
  binds: すべての人
  sources:
  - law: jp-ir-seibiho
    article: 第百六条
    number: '106'

- id: jp-ir-seibiho-106-3
  category: 賭博とカジノ広告
  text: 国内の統合型リゾート（IR）のカジノの広告や勧誘では、20歳未満は入場できないことと、カジノへの依存についての所定の注意喚起を、表示または説明しなければならない。
  binds: カジノの広告・勧誘をするすべての人
  sources:
  - law: jp-ir-seibiho
    article: 第百六条
    number: '106'

- id: jp-shusshiho-1-1
  category: 詐欺と違法な資金集め
  text: 後で出資額の全額かそれ以上を払い戻すと明言したりほのめかしたりして（元本保証）、不特定多数の人から出資金を受け入れてはならない。
  binds: すべての人
  sources:
  - law: jp-shusshiho
    article: 第一条
    number: '1'

- id: jp-shusshiho-2-1
  category: 詐欺と違法な資金集め
  text: 銀行など他の法律で特に認められた者でない限り、不特定多数の人から預金・貯金・定期積金を業として受け入れてはならない。社債や借入金などの名目でも、経済的な性質が預金と同じなら同様とする。
  binds: すべての人
  sources:
  - law: jp-shusshiho
    article: 第二条
    number: '2'

definitions:
- text: 生きている個人の情報で、それだけで、または他の情報と容易に照合して誰のものか分かるものと、政令所定の生体データや個人ごとの番号を含むもの。
  rules:
  - appi-18-1
  - appi-19-1
  - appi-20-1
  - appi-20-2
  - appi-23-1
  - appi-26-1
  - appi-27-1
  - appi-28-1
  - appi-21-1
  - appi-30-1
  - appi-30-2
  - appi-67-1
  - appi-179-1
  sources:
  - law: appi
    article: 第二条
    number: '2'
  term: 個人情報

- text: 個人に関する情報のデータベースを事業に使っている者。私生活で使うだけの個人や、国の機関、自治体、独立行政法人等、地方独立行政法人は原則として含まない。
  rules:
  - appi-18-1
  - appi-19-1
  - appi-20-1
  - appi-20-2
  - appi-23-1
  - appi-26-1
  - appi-27-1
  - appi-28-1
  - appi-21-1
  - appi-30-1
  - appi-30-2
  - appi-31-1
  - appi-33-1
  - appi-34-1
  - appi-35-1
  - appi-41-1
  - appi-41-2
  - appi-41-3
  - appi-43-1
  - appi-45-1
  - appi-179-1
  sources:
  - law: appi
    article: 第十六条
    number: '16'
  term: 事業者

- text: 検索できるよう体系的に整理されたデータベースや名簿（権利を害するおそれが少ないとして政令で除かれるもの以外）に入っている個人情報。
  rules:
  - appi-23-1
  - appi-26-1
  - appi-27-1
  - appi-28-1
  - appi-30-1
  - appi-30-2
  sources:
  - law: appi
    article: 第十六条
    number: '16'
  term: 個人データ

- text: 検索できるデータベースや名簿に入っている個人情報のうち、事業者が自らの権限で開示・訂正・消去・利用停止などをできるもの。あるかないかが分かるだけで公益などを損なうとして政令で除かれるものは含まない。
  rules:
  - appi-33-1
  - appi-34-1
  - appi-35-1
  sources:
  - law: appi
    article: 第十六条
    number: '16'
  term: 保有個人データ

- text: 日本薬局方に載る物のほか、人や動物の病気の診断・治療・予防や、身体の構造・機能への作用を目的とする物（機械器具等、医薬部外品、化粧品、再生医療等製品を除く）。
  rules:
  - jp-yakkiho-66-1
  - jp-yakkiho-66-2
  - jp-yakkiho-68-1
  sources:
  - law: jp-yakkiho
    article: 第二条
    number: '2'
  term: 医薬品

permissions:
- text: 報道機関（報道を業とする個人を含む）が報道のため、著述を業とする人が著述のため、宗教団体が宗教活動のため、政治団体が政治活動のために個人情報などを扱う場合（目的の一部がそうである場合や、宗教・政治活動に付随する活動を含む）は、対象外とする。
  rules:
  - appi-18-1
  - appi-19-1
  - appi-20-1
  - appi-20-2
  - appi-23-1
  - appi-26-1
  - appi-27-1
  - appi-28-1
  - appi-21-1
  - appi-30-1
  - appi-30-2
  - appi-31-1
  - appi-33-1
  - appi-34-1
  - appi-35-1
  - appi-41-1
  - appi-41-2
  - appi-41-3
  - appi-43-1
  - appi-45-1
  sources:
  - law: appi
    article: 第五十七条
    number: '57'

- text: 公共の利害に関わる事実（起訴前の犯罪行為を含む）をもっぱら公益のために示す場合と、公務員や公選の候補者に関する事実を示す場合は、真実だと証明できれば許される。
  rules:
  - jp-keiho-230-1
  sources:
  - law: jp-keiho
    article: 第二百三十条の二
    number: 230-2

- text: 男女の均等な機会や待遇を妨げている事情を改善する目的で、事業主が女性労働者についてとる措置（ポジティブ・アクション）は認められる。
  rules:
  - jp-kintoho-5-1
  - jp-kintoho-6-1
  sources:
  - law: jp-kintoho
    article: 第八条
    number: '8'

- text: 国家公務員と地方公務員については、これらの雇用のルールは適用されない。
  rules:
  - jp-kintoho-5-1
  - jp-kintoho-6-1
  - jp-kintoho-9-1
  - jp-kintoho-9-2
  sources:
  - law: jp-kintoho
    article: 第三十二条
    number: '32'

- text: 法律で認められた公営競技など、法令に基づく行為は対象外とする。
  rules:
  - jp-keiho-185-1
  - jp-keiho-186-1
  sources:
  - law: jp-keiho
    article: 第三十五条
    number: '35'
