# Words that tell what a heading or a lead-in does to the items under it. Case and punctuation do not count, and
# `*` stands for any ending. A file's language is not known, so a word must not mean something else in another locale.
#
# allowed, prohibited  name a modality, as a heading does  conditions  make the items the conditions of one rule
# may, must            give one within a sentence          all         says that the items hold together
# negations            reverse a modality                  following   points at a list
# only                 makes a permission a limit          unfinished  cannot end a rule
# openers              start a rule that needs no lead-in  fillers     add nothing to a heading
# headers              name a table's column of rules      affirmations  answer yes in a table's cell
ar:
  allowed: مسموح*, المسموح*, يسمح, مباح*, المباح*, استثناءات, الاستثناءات
  prohibited: محظور*, المحظور*, يحظر, ممنوع*, الممنوع*, يمنع
  may: يجوز, يمكن*, يحق
  must: يجب, يلتزم, ينبغي
  negations: لا, غير, ليس, عدم, لن
  only: فقط, إلا
  openers: لا, يجب, يحظر, يمنع
  conditions: إلا, ما لم, إذا, باستثناء, الشروط, بشرط, عندما
  all: جميع, كل ما يلي, معا
  following: يلي, التالي*, الآتي*, يأتي
  unfinished: في, من, على, إلى, عن, أو, أن, مع
  fillers: به, بها, ما, هو, الأفعال, المحتوى, الاستخدامات, السلوكيات
  headers: قاعدة, القاعدة, قواعد, القواعد, النص, سياسة, السياسة
  affirmations: نعم
de:
  allowed: erlaubt*, zulässig*, gestattet*, ausnahme, ausnahmen, in ordnung
  prohibited: verbot*, untersagt*, unzulässig*, unerlaubt*, tabu*
  may: darf, darfst, dürfen, kann, kannst, können
  must: muss, musst, müssen, soll, sollst, sollen, immer, pflicht*
  negations: nicht, nie, niemals, kein*, niemand
  only: nur, ausschließlich
  openers: kein*, nie, niemals, immer
  conditions: es sei denn, außer, wenn, sofern, falls, soweit, bedingung*, voraussetzung*, ausgenommen
  all: alle folgenden, alles folgende, alle diese, sämtliche, zugleich, gleichzeitig
  following: folgend*, nachstehend*
  unfinished: der, die, das, den, dem, des, eine, einer, einen, einem, eines, und, oder, von, für, ohne, zur, zum, im, dass
  fillers: ist, sind, was, inhalte, themen, handlungen, nutzung*, verhalten, ausdrücklich, streng
  headers: regel, regeln, regeltext, richtlinie*
  affirmations: ja, wahr
en:
  allowed: allow, allowed, permitted, permissible, acceptable, ok, okay, is fine, are fine, it's fine, in scope, exception, exceptions, exempt*
  prohibited: prohibit*, forbidden, banned, disallow*, unacceptable, off limits, out of scope, blocked, restricted, avoid, refuse
  may: may, can, free to, welcome to
  must: must, shall, should, always, required, mandatory
  negations: not, never, cannot, don't, don'ts, donts, can't, mustn't, shouldn't, won't, isn't, aren't, nobody, none, no circumstances
  only: only, solely
  openers: "no, do not, don't, never, always, avoid, refuse"
  conditions: unless, except, if, when, whenever, provided, as long as, until, conditions, criteria, other than, apart from
  all: all of, all these, all the following, both, together, at least, one of
  following: the following, of these, these things, these topics, these are, listed below, as follows
  unfinished: the, an, of, and, or, to, with, without, than, that, whose, their, its, any, such as
  fillers: is, are, what, what's, content, topics, use, uses, actions, activities, behavio*, conduct, items, things, strictly, explicitly, do, dos, the
  headers: rule, rules, text, rule text, policy, policies, guideline*
  affirmations: "yes, y, x, true"
es:
  allowed: permitid*, permite, permiten, autorizad*, aceptable*, excepción, excepciones
  prohibited: prohibid*, prohíbe*, prohibiciones, inaceptable*
  may: puede*, podrá*
  must: debe*, siempre, obligatori*
  negations: no se, no está*, no es, no son, no pued*, no podrá*, no debe*, no permit*, nunca, jamás, ningún, ninguna, nadie
  only: solo, sólo, solamente, únicamente
  openers: "no, nunca, jamás, siempre"
  conditions: salvo, a menos que, excepto, si, cuando, siempre que, condiciones, requisitos
  all: todas estas, todos estos, todas las siguientes, todos los siguientes, todo lo siguiente, a la vez
  following: siguiente*, a continuación
  unfinished: el, la, los, las, del, una, que, con, sin, por, para
  fillers: está, están, se, lo, queda, contenido*, usos, conductas, temas, acciones
  headers: regla, reglas, norma, normas, texto, política
  affirmations: sí
fr:
  allowed: autorisé*, permis, permise*, acceptables, admis
  prohibited: interdit*, interdiction*, défendu*, proscrit*, inacceptable*, éviter
  may: peut, peux, pouvez, peuvent, le droit de
  must: doit, dois, devez, doivent, toujours, obligatoire*
  negations: pas, jamais, non, aucun*, ne
  only: seulement, uniquement
  openers: ne, jamais, aucun*, toujours, pas de
  conditions: sauf, à moins, si, lorsqu*, à condition, hormis
  all: toutes ces, tous ces, tous les éléments, à la fois, cumulativ*
  following: suivant*, ci-dessous, ci-après, ce qui suit
  unfinished: le, les, de, du, une, et, ou, à, au, aux, dans, pour, par
  fillers: est, sont, il, ce, qui, contenu*, usages, comportements, sujets, strictement
  headers: règle, règles, texte, politique
  affirmations: oui, vrai
hi:
  allowed: अनुमति है, अनुमत, अनुमति, स्वीकार्य, अपवाद
  prohibited: निषिद्ध, प्रतिबंधित, वर्जित, मना, निषेध, अस्वीकार्य
  may: सकता, सकते, सकती
  must: चाहिए, हमेशा, अनिवार्य
  negations: नहीं, न, मत, बिना अनुमति, अनुमति के बिना
  only: केवल, सिर्फ़, सिर्फ
  openers: कभी, हमेशा
  conditions: जब तक, जब, यदि, अगर, सिवाय, छोड़कर, शर्तें, शर्तों, बशर्ते
  all: ये सभी, इन सभी, सभी निम्न*, एक साथ
  following: निम्न*, नीचे
  unfinished: के, की, का, को, और, या, से, में, कि
  fillers: है, हैं, क्या, कार्य, सामग्री, गतिविधियाँ, विषय
  headers: नियम, नीति
  affirmations: हाँ, हां
it:
  allowed: consentit*, permess*, ammess*, accettabil*, eccezione, eccezioni
  prohibited: vietat*, proibit*, divieto, divieti
  may: può, puoi, possono
  must: deve, devi, devono, sempre, obbligatori*
  negations: non, mai, nessun*
  only: soltanto, esclusivamente
  openers: non, mai, nessun*
  conditions: a meno che, tranne, eccetto, quando, qualora, purché, solo se, condizioni
  all: tutte queste, tutti questi, tutte le seguenti, tutti i seguenti
  following: seguent*, segue, di seguito
  unfinished: il, gli, di, della, dei, delle, che, senza
  fillers: è, sono, cosa, contenuti, usi, comportamenti, attività
  headers: regola, regole, testo
  affirmations: sì
ja:
  allowed: 許可, 許容, 認められ, 認める, 例外
  prohibited: 禁止, 禁じ, 不可, 不許可, 厳禁, NG
  may: てよい, てもよい, て良い, ても良い, てもいい, ていい, できる, できます, 可能な
  must: 必ず, 必須, 義務
  negations: ない, ません, ならず, 許可なく
  only: のみ, 限り, 限る, だけ
  openers: ""
  conditions: 場合, 除き, 除く, 限り, 条件, 要件, とき, ただし
  all: すべてを, 全てを, すべてに, 全てに, いずれも満た
  following: 以下の, 以下を, 以下は, 以下に, 次の, 次に, 下記
  unfinished: を, が, の, に, は, および, または
  fillers: を, は, 事項, 行為, されている, されてい, される, され, する, こと, 内容, し, る
  headers: ルール, 規則, 規定, 本文, ポリシー
  affirmations: はい
ko:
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
nl:
  allowed: toegestaan, toegestane, toegelaten, geoorloofd*, uitzondering*
  prohibited: verboden, ongeoorloofd*
  may: mag, mogen, kan, kunt, kunnen
  must: moet, moeten, altijd, verplicht
  negations: niet, nooit, geen
  only: alleen, uitsluitend
  openers: geen, nooit, altijd
  conditions: tenzij, behalve, mits, indien, wanneer, alleen als, voorwaarden
  all: al deze, alle volgende, al het volgende, tegelijk*
  following: volgende, onderstaande, hieronder
  unfinished: het, een, van, en, zonder
  fillers: wat, zijn, inhoud, gebruik, gedrag, onderwerpen, wel
  headers: regels, tekst, beleid
  affirmations: waar
pt:
  allowed: permitid*, aceitáve*, exceção, exceções
  prohibited: proibid*, proibições, vedad*, vedações
  may: pode, podem, poderá
  must: devem, deverá, obrigatóri*
  negations: não, nenhum*, ninguém
  only: somente, apenas, só
  openers: não, nenhum*
  conditions: exceto, a não ser, desde que, somente se, apenas se, condições
  all: todas as seguintes, todos os seguintes, todos estes, cumulativamente
  following: seguinte*, abaixo, a seguir
  unfinished: da, das, uma, com, sem, ao, em
  fillers: é, são, o, que, conteúdo*, condutas, práticas
  headers: regra, regras
  affirmations: sim
tr:
  allowed: izin verilen*, izin verilir, izinli*, serbest*, istisna*
  prohibited: yasak*, izin verilmeyen*, izin verilmez
  may: "*abilir*, *ebilir*, *abilece*, *ebilece*"
  must: zorunlu*, her zaman, daima
  negations: asla, değil*, hiçbir, *mamalı*, *memeli*, *amaz, *emez, *mayın, *meyin
  only: yalnızca, sadece, ancak
  openers: asla, daima, hiçbir
  conditions: hariç, dışında, sürece, eğer, koşul*, şart*, takdirde, halinde, hâlinde, *madıkça, *medikçe
  all: tümü*, hepsi*, tamamı*
  following: aşağıda*, şunlar*, şu
  unfinished: ve, veya, ile, bir
  fillers: olanlar, içerik*, davranışlar, eylemler, konular, kullanım*
  headers: kural, kurallar, metin, politika
  affirmations: evet
zh:
  allowed: 允许, 允許, 准许, 许可, 例外, 可接受
  prohibited: 禁止, 严禁, 嚴禁, 违禁
  may: 可以
  must: 必须, 应当, 务必
  negations: 不得, 不要, 不能, 不可, 不允, 不被, 不准, 不许, 不应, 不予, 未经, 请勿, 切勿
  only: 仅, 只
  openers: 不得, 不要, 禁止, 严禁, 请勿, 必须
  conditions: 除非, 除外, 条件, 如果, 只有, 情况下, 情形下, 前提
  all: 同时, 全部满足, 所有条件
  following: 以下, 下列, 如下
  unfinished: 和, 或, 及
  fillers: 的, 事项, 行为, 内容, 话题, 用途, 不
  headers: 规则, 条款, 政策
  affirmations: 是
