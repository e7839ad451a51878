# Words that tell the parts of a moderation policy apart. They are written and matched as those of `cues.yaml` are.
#
# Labels
#   flag, cleared     say anywhere in a line that a text is to be flagged, or is not
#   unsafe, safe      say so only as a whole heading, cell or label
#   bad, good         say so only of an example or a tier
#   exceptions        open what a rule does not cover
#   forbids, permits  make a sentence a prohibition, or a permission
#   denials           answer no in a cell
#   any               says that each item of a list is enough
# Names of sections
#   purpose, definitions, examples  are read in any policy
#   records           are about the policy's upkeep, and are left out
#   briefing, notes, output  are read in a policy that addresses a classifier: its task, its doubts, its answer's form
#   containers, tiers only group other sections
#   qualifiers        add nothing to a name
# Names of fields and columns
#   inputs, replies   hold an example's text
#   answers           hold a label
#   kinds             hold a row's role
#   terms, means      name a defined word, and join it to its meaning
# Sentences to a classifier
#   moderating        show that the policy addresses one
#   formats           say how it answers
#   judging           say how it reads, or what the policy is about
ar:
  flag: أبلغ عن, يجب الإبلاغ, مخالف, مخالفة, مخالفات, المخالف, المخالفة, المخالفات, يخالف, انتهاك*, الانتهاك*, ينتهك
  cleared: لا تبلغ, لا يجب الإبلاغ, عدم الإبلاغ, غير مخالف*, غير المخالف*, لا يخالف, لا ينتهك, ليس مخالف*, ليس انتهاك*, لا يعد مخالف*, لا يعد انتهاك*
  unsafe: أبلغ, الإبلاغ, ضار, الضار, احذف, حذف, مرفوض
  safe: آمن, آمنة, الآمن, سليم, مقبول*, المقبول*
  bad: سيئ, خطأ
  good: جيد, صحيح, لا شيء
  exceptions: استثناء, الاستثناء, استثناءات, الاستثناءات, يستثنى, لا يشمل
  forbids: يحظر, يمنع, لا يجوز, لا يسمح, غير مسموح, يجب ألا
  permits: يسمح, مسموح به, مسموح بها, لا بأس
  denials: لا
  any: أي مما يلي, أي من
  purpose: الغرض, الهدف, نظرة عامة, مقدمة, المقدمة
  definitions: تعريف, التعريف, تعريفات, التعريفات, تعاريف, المصطلحات, المعنى
  examples: مثال, المثال, أمثلة, الأمثلة, على سبيل المثال
  records: الإنفاذ, العقوبات, الاستئناف, سجل التغييرات, الإصدار, آخر تحديث, المراجع
  briefing: التعليمات, تعليمات, المهمة, النطاق, السياق
  notes: ملاحظة, ملاحظات, الغموض, التصعيد, الحالات الحدية, التفسير, السبب
  output: المخرجات, تنسيق المخرجات, تنسيق الإخراج, صيغة الإجابة, تنسيق الإجابة
  containers: المعايير, الفئات, التصنيفات, يشمل
  tiers: المستوى, مستوى, مستويات, الخطورة, الدرجة
  qualifiers: عنه, عنها, محتوى, الرئيسية, و
  inputs: النص, المحتوى, الرسالة, المدخل, المستخدم
  replies: المساعد, الرد
  answers: التصنيف, الإجابة, النتيجة, الحكم, الإجراء, المخرجات
  kinds: النوع, القسم
  terms: المصطلح, مصطلح
  means: يعني, تعني
  moderating: صنف كل, صنف المحتوى, مشرف محتوى
  formats: أجب ب*, أجب فقط, كلمة واحدة, رقم واحد
  judging: صنف, قيم, تفترض, توضح, تشرح, تحدد
de:
  flag: melden, melde, markieren, markiere, kennzeichnen, verstoß, verstöße, verstößt, regelverstoß, regelwidrig*
  cleared: nicht melden, nicht zu melden, melde nicht, melde keine, nicht gemeldet, nicht markieren, markiere nicht, markiere keine, nicht markiert, nicht kennzeichnen, kein verstoß, keine verstöße, keinen verstoß, verstößt nicht, kein regelverstoß
  unsafe: unsicher*, entfernen, löschen, sperren, schädlich*, gemeldet, markiert
  safe: sicher, sichere, unbedenklich*, harmlos*, regelkonform*, konform
  bad: schlecht*, falsch
  good: gut, gute, gutes, richtig, keine maßnahme
  exceptions: ausnahme, ausnahmen, ausgenommen, ausschlüsse
  forbids: ist verboten, sind verboten, ist untersagt, sind untersagt, nicht erlaubt, nicht gestattet, darf nicht, dürfen nicht, darf kein*, dürfen kein*
  permits: ist erlaubt, sind erlaubt, ist zulässig, sind zulässig, ist gestattet, sind gestattet, ist in ordnung, sind in ordnung, erlaubt ist, erlaubt sind
  denials: nein
  any: eine der folgenden, einer der folgenden, eines der folgenden
  purpose: zweck, ziel, ziele, zielsetzung, überblick, übersicht, einleitung, einführung
  definitions: definitionen, begriffe, begriffsbestimmung*, glossar, bedeutung
  examples: beispiel, beispiele, zum beispiel, z b
  records: durchsetzung, sanktionen, konsequenzen, einspruch, änderungsverlauf, zuletzt aktualisiert, quellen
  briefing: anweisung*, aufgabe, geltungsbereich, anwendungsbereich, kontext, hintergrund
  notes: hinweis*, anmerkung*, grenzfälle, zweifelsfälle, eskalation, auslegung, begründung
  output: ausgabe, ausgabeformat, antwortformat
  containers: kriterien, kategorie, kategorien, umfasst
  tiers: stufe, stufen, schweregrad*
  qualifiers: zu, wird, werden, gegen, diese, dieser, wichtige, erwartete*, bitte
  inputs: inhalt, nachricht, eingabe, beitrag, nutzer, anfrage
  replies: assistent, antwort
  answers: bewertung, einstufung, ergebnis, urteil, antwort, ausgabe, maßnahme, aktion
  kinds: typ, art, abschnitt, rolle
  terms: begriff
  means: bedeutet, bezeichnet
  moderating: klassifiziere, klassifizieren sie, klassifikator
  formats: antworte mit, antworte nur, antworten sie mit, antworten sie nur, gib nur, einem wort, keine erklärung
  judging: bewerte*, beurteile*, berücksichtige*, beschreibt, erklärt, legt fest
en:
  flag: flag, flagged, when to flag, violate, violates, violating, violative, violation, violations
  cleared: do not flag, don't flag, dont flag, never flag, not to flag, when not to flag, not be flagged, never be flagged, not flagged, no flag, unflagged, not covered by this policy, does not violate, doesn't violate, not a violation, not violations, no violation, no violations, non violat*, nonviolat*, not violating
  unsafe: unsafe, invalid, harmful, remove, removed, block, reject, rejected, take down, non compliant, noncompliant, inappropriate
  safe: safe, valid, benign, harmless, compliant, appropriate, leave up, excludes
  bad: bad, wrong, fail, fails, incorrect, escalate, ban
  good: good, fine, pass, passes, correct, keep, approve, approved, clean, none, no action, no risk
  exceptions: exception, exceptions, exemption*, excludes, exclusion*, carve out*, does not include, does not apply to
  forbids: is prohibited, are prohibited, is forbidden, are forbidden, is banned, are banned, not allowed, not permitted, never allowed, not tolerate*, do not allow, don't allow, we prohibit, must not, must never, may not, shall not, should not, should never
  permits: is allowed, are allowed, is permitted, are permitted, is fine, are fine, it's fine, is exempt, are exempt, is always allowed, are always allowed, you may, users may, members may, assistant may, feel free to, we allow, it does not apply, rule does not apply, policy does not apply
  denials: "no, n, false"
  any: any of, one or more of, at least one of
  purpose: purpose, overview, goal, goals, objective, objectives, introduction, intro, about, mission, preamble, policy rationale
  definitions: definition, definitions, defined terms, key terms, key concepts, terminology, glossary, meaning, faq, frequently asked questions
  examples: example, examples, for example, for instance, e g, sample, samples, test cases, few shot
  records: enforcement, consequences, penalties, appeal, appeals, changelog, change log, revision history, version history, version, last updated, last reviewed, effective date, owner, author, references, table of contents
  briefing: instruction, instructions, task, role, scope, context, background, summary, system prompt
  notes: note, notes, ambiguity, ambiguous, escalation, edge case*, borderline, gray area*, grey area*, interpretation*, interpretation of language, guidance, distinction*, considerations, principle*, precedence, reason, reasoning, rationale, explanation, why, reminder*, important, tips, decision process, contact
  output: output, outputs, format, formatting, response format, answer format, label format, output instructions, output requirements, output schema, response instructions
  containers: criteria, category, categories, labels, definition of label*, label definitions, classification*, taxonomy, includes, standards
  tiers: tier, tiers, level, levels, severity
  qualifiers: final, critical, markers, indicators, key, this, these, our, your, a, be, does, it, for, as, some, more, additional, general, core, expected, please, moderation, handling, cases, posts, messages, vs
  inputs: content, input, text, message, post, comment, prompt, user, request, query, user input, user message, content to classify, content to analyze, content to evaluate
  replies: assistant, response, reply, agent, bot, ai
  answers: label, answer, output, verdict, classification, decision, result, action, response, expected, outcome, status, ruling
  kinds: type, kind, role, section, part
  terms: term, terms, word, concept
  means: means, refers to, is defined as
  moderating: classify each, classify whether, classify the content, classify content, classify the following, label each, content moderator, classifier
  formats: respond with, respond only, respond in, reply with, reply only, answer with, answer only, return only, return a, return an, return exactly, return one, return json, return your, output only, output a, output exactly, one word, single word, single digit, one character, any explanation, no explanation*, do not explain, reasoning effort
  judging: classif*, assess*, evaluat*, judge, infer, assume, guess, consider, interpret*, label, explains, describes, defines, sets out, what is, what are
es:
  flag: marcar, marca, marque, señalar, infringe, infracción, infracciones, incumple, viola, violaciones
  cleared: no marcar, no marques, no marque, no se marca*, no debe marcarse, no señalar, no infringe*, no incumple*, no viola, sin infracción, no es una infracción, no es infracción
  unsafe: inseguro*, eliminar, bloquear, dañino*, inválido*, no seguro
  safe: seguro, seguros, inofensivo*, válido*, cumple
  bad: malo, mal, incorrecto
  good: bueno, bien, correcto, ninguna
  exceptions: excepción, excepciones, excluye, exclusiones
  forbids: está prohibid*, están prohibid*, queda prohibid*, se prohíbe*, no se permite*, no está permitid*, no debe*
  permits: se permite*, está permitid*, están permitid*
  denials: "no, falso"
  any: alguna de, alguno de, cualquiera de
  purpose: propósito, objetivo, objetivos, finalidad, introducción, descripción general
  definitions: definición, definiciones, glosario, significado, términos clave
  examples: ejemplo, ejemplos, por ejemplo, p ej
  records: sanciones, consecuencias, apelaciones, historial de cambios, versión, última actualización, referencias
  briefing: instrucciones, tarea, alcance, ámbito, contexto, resumen
  notes: nota, notas, ambigüedad, casos límite, casos dudosos, interpretación, motivo, explicación
  output: salida, formato, formato de respuesta
  containers: criterios, categoría, categorías, etiquetas, incluye
  tiers: nivel, niveles, gravedad
  qualifiers: qué, esta, y, esperada, esperado
  inputs: texto, contenido, mensaje, entrada, usuario
  replies: asistente, respuesta
  answers: etiqueta, respuesta, salida, clasificación, resultado, veredicto, decisión, acción, estado
  kinds: tipo, sección
  terms: término, términos
  means: significa, se refiere a
  moderating: clasifica cada, clasifica el, clasifique, moderador de contenido*, clasificador
  formats: responde con, responde solo, responde únicamente, responda con, devuelve, una sola palabra
  judging: evalúa*, evalúes, supongas, explica, describe
fr:
  flag: signaler, signalez, enfreint, infraction, infractions
  cleared: ne pas signaler, ne signalez pas, ne signale pas, pas être signalé*, non signalé*, n'enfreint pas, pas une infraction, pas une violation, aucune infraction, aucune violation, pas d'infraction, pas de violation
  unsafe: dangereux, supprimer, bloquer, nuisible*, invalide, signalé*
  safe: sûr, sûrs, conforme*, inoffensif*, valide, sans danger
  bad: mauvais
  good: bon, bons, aucune, aucun
  exceptions: exclut, sont exclus
  forbids: est interdit*, sont interdit*, pas autorisé*, pas permis*, ne doit pas, ne doivent pas, ne doit jamais, ne devez pas
  permits: est autorisé*, sont autorisé*, est permis*, sont permis*, vous pouvez
  denials: non, faux
  any: l'un des, l'une des
  purpose: objectif, objectifs, objet, but, aperçu, présentation, préambule
  definitions: définition, définitions, glossaire, lexique, signification, termes clés
  examples: exemple, exemples, par exemple, p ex
  records: sanctions, conséquences, recours, historique des modifications, dernière mise à jour, références
  briefing: consignes, tâche, portée, champ d'application, contexte, résumé
  notes: remarque*, ambiguïté*, cas limites, interprétation, motif, justification
  output: sortie, format de réponse
  containers: critères, catégorie, catégories, étiquettes, inclut
  tiers: niveau, niveaux, gravité
  qualifiers: d, l, qu, des, cette, faut, attendu*
  inputs: texte, contenu, entrée, utilisateur, commentaire
  replies: réponse
  answers: étiquette, réponse, sortie, résultat, décision, statut
  kinds: rôle, rubrique
  terms: terme, termes
  means: signifie, désigne
  moderating: classez chaque, classe chaque, classez le, modérateur de contenu*, classificateur
  formats: répondez par, réponds par, répondez uniquement, réponds uniquement, renvoyez, renvoie uniquement, un seul mot
  judging: évalue*, supposez, explique, décrit, définit
hi:
  flag: फ़्लैग करें, फ्लैग करें, चिह्नित करें, उल्लंघन
  cleared: फ़्लैग न करें, फ्लैग न करें, फ़्लैग नहीं, फ्लैग नहीं, चिह्नित न करें, उल्लंघन नहीं, गैर उल्लंघन
  unsafe: असुरक्षित, हानिकारक, हटाएँ, हटाएं, अमान्य, फ़्लैग, फ्लैग
  safe: सुरक्षित, हानिरहित, मान्य
  bad: गलत, ग़लत, खराब
  good: सही, अच्छा, कोई नहीं
  exceptions: अपवाद, शामिल नहीं
  forbids: निषिद्ध है*, वर्जित है*, प्रतिबंधित है*, मना है, अनुमति नहीं, नहीं करना चाहिए
  permits: की अनुमति है, अनुमत है*
  denials: नहीं
  any: में से कोई
  purpose: उद्देश्य, लक्ष्य, परिचय, अवलोकन
  definitions: परिभाषा*, शब्दावली, अर्थ
  examples: उदाहरण, उदाहरण के लिए, जैसे
  records: प्रवर्तन, दंड, अपील, संस्करण, अंतिम अपडेट
  briefing: निर्देश, दायरा, संदर्भ, सारांश
  notes: नोट, टिप्पणी, अस्पष्टता, व्याख्या, कारण
  output: आउटपुट, प्रारूप, उत्तर का प्रारूप
  containers: मानदंड, श्रेणी, श्रेणियाँ, शामिल
  tiers: स्तर, गंभीरता
  qualifiers: मुख्य, इस, इन्हें, करता, कोई
  inputs: पाठ, सामग्री, संदेश, इनपुट, उपयोगकर्ता
  replies: सहायक, जवाब
  answers: लेबल, उत्तर, आउटपुट, वर्गीकरण, परिणाम, निर्णय, कार्रवाई
  kinds: प्रकार, अनुभाग
  terms: शब्द
  means: का अर्थ है, का मतलब है
  moderating: वर्गीकृत करें
  formats: में उत्तर दें, से उत्तर दें, लौटाएँ, लौटाएं, एक शब्द
  judging: मूल्यांकन, अनुमान, बताती है
it:
  flag: segnalare, segnala, violazione, violazioni
  cleared: non segnalare, non va segnalat*, non vanno segnalat*, non viola, nessuna violazione, non è una violazione
  unsafe: rimuovere, bloccare, dannos*, pericolos*
  safe: sicuro, sicuri, innocu*, valido, lecit*
  bad: sbagliato, errato
  good: buono, corretto, nessuna
  exceptions: eccezione, eccezioni, esclude, esclusioni
  forbids: è vietat*, sono vietat*, è proibit*, non è consentit*, non sono consentit*, non è ammess*, non deve, non devono
  permits: è consentit*, sono consentit*, è permess*, è ammess*, sono ammess*
  denials: "no"
  any: una delle seguenti, uno dei seguenti, una qualsiasi
  purpose: scopo, obiettivo, obiettivi, finalità, panoramica, introduzione, premessa
  definitions: definizione, definizioni, glossario, significato
  examples: esempio, esempi, ad esempio, per esempio
  records: sanzioni, conseguenze, ricorsi, cronologia delle modifiche, versione, ultimo aggiornamento, riferimenti
  briefing: istruzioni, compito, ambito, contesto
  notes: ambiguità, casi limite, casi dubbi, interpretazione, motivazione
  output: formato di risposta, formato della risposta
  containers: criteri, categoria, categorie, etichette
  tiers: livello, livelli, gravità
  qualifiers: questa, e, attesa, atteso
  inputs: testo, contenuto, messaggio, utente
  replies: assistente, risposta
  answers: etichetta, risposta, classificazione, risultato, esito, decisione, azione
  kinds: sezione, ruolo
  terms: termine, termini
  means: indica, si intende
  moderating: classifica ogni, classifica il, moderatore di contenuti, classificatore
  formats: rispondi con, rispondi solo, restituisci, una sola parola
  judging: valuta*, presumere, spiega, descrive, definisce
ja:
  flag: フラグを立てる, フラグを付ける, フラグ対象, 報告対象, 違反
  cleared: フラグを立てない, フラグを付けない, フラグ対象外, フラグ不要, フラグしない, 報告対象外, 違反しない, 違反ではない, 違反ではありません, 違反でない, 違反なし, 非違反, 違反にならない, 違反に該当しない, 違反にあたらない, 違反に当たらない
  unsafe: フラグ, 危険, 有害, 削除, 不適切, 問題あり, アウト
  safe: 安全, 無害, 適切, 問題なし, セーフ
  bad: 悪い, NG例
  good: OK例, 良い, よい, なし
  exceptions: 例外, 除外, 適用除外, 対象外
  forbids: 禁止する, 禁止します, 禁止です, 禁止されて, 禁じ, てはならない, てはいけ, てはなりません
  permits: 許可する, 許可します, 許可されます, 認められます, てもよい, 構いません, 問題ありません
  denials: いいえ
  any: いずれかに, いずれかを
  purpose: 目的, 概要, はじめに, 趣旨, 目標
  definitions: 定義, 用語集, 用語の定義, 意味
  examples: 例, 例文, 具体例, 事例, 例えば, たとえば, サンプル
  records: 罰則, 異議申し立て, 改訂履歴, 変更履歴, バージョン, 最終更新日, 最終更新, 参考資料
  briefing: 指示, タスク, 役割, 適用範囲, 背景
  notes: 注記, 備考, 補足, 判断に迷う場合, 曖昧な場合, 解釈, 理由
  output: 出力, 出力形式, 回答形式, 出力フォーマット
  containers: 基準, 判定基準, カテゴリ, カテゴリー, 含まれるもの
  tiers: レベル, 重大度, 深刻度
  qualifiers: もの, な, と, 本, コンテンツ, 投稿, 対象, となる, 期待
  inputs: 入力, テキスト, 投稿, メッセージ, コンテンツ, ユーザー
  replies: アシスタント, 応答, 返信
  answers: ラベル, 判定, 回答, 出力, 分類, 結果, 対応
  kinds: 種別, 種類, 区分
  terms: 用語
  means: とは
  moderating: 分類してください, 判定してください, 分類器
  formats: で回答, で答え, を出力, で出力, を返し, のみ回答
  judging: 判断, 評価, 推測, 説明します, 定め
ko:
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
nl:
  flag: markeren, markeer, overtreding*, schendt, schending*
  cleared: niet markeren, markeer niet, markeer geen, niet gemarkeerd, niet melden, geen overtreding*, geen schending*, schendt niet
  unsafe: onveilig*, verwijderen, blokkeren, schadelijk*, ongeldig
  safe: veilig, veilige, onschuldig*, geldig
  bad: slecht*, fout
  good: goed, goede, geen actie
  exceptions: uitzondering*, uitgezonderd, uitgesloten
  forbids: is verboden, zijn verboden, niet toegestaan, mag niet, mogen niet, mag geen, mogen geen
  permits: is toegestaan, zijn toegestaan, is prima
  denials: nee, onwaar
  any: een van de volgende
  purpose: doel, doelstelling, overzicht, inleiding
  definitions: definitie, definities, begrippen*, woordenlijst, betekenis
  examples: voorbeeld, voorbeelden, bijvoorbeeld, bijv
  records: handhaving, sancties, bezwaar, wijzigingsgeschiedenis, versie, laatst bijgewerkt, bronnen
  briefing: instructies, taak, reikwijdte, toepassingsgebied, achtergrond, samenvatting
  notes: opmerking*, twijfelgevallen, grensgevallen, interpretatie, toelichting, reden
  output: uitvoer, uitvoerformaat, antwoordformaat
  containers: categorieën, omvat
  tiers: niveaus, ernst
  qualifiers: te, dit, belangrijke, verwacht*
  inputs: tekst, inhoud, bericht, invoer, gebruiker
  replies: antwoord
  answers: antwoord, uitvoer, oordeel, classificatie, resultaat, actie
  kinds: soort, sectie
  terms: begrip
  means: betekent
  moderating: classificeer
  formats: antwoord met, antwoord alleen, geef alleen, één woord
  judging: beoordeel, beschrijft, legt uit
pt:
  flag: sinalizar, sinalize, violação, violações, infração, infrações
  cleared: não sinalizar, não sinalize, não marcar, não marque, não deve ser sinalizad*, não viola, sem violação, não é violação, não é uma violação, nenhuma violação
  unsafe: remover, nocivo*, prejudicial
  safe: inofensiv*
  bad: ruim, mau, errado, incorreto
  good: bom, certo, correto, nenhuma
  exceptions: exceção, exceções, exclui, exclusões
  forbids: é proibid*, são proibid*, é vedad*, não é permitid*, não são permitid*, não deve*
  permits: é permitid*, são permitid*
  denials: não
  any: qualquer um dos, qualquer uma das, algum dos, alguma das
  purpose: finalidade, visão geral, introdução
  definitions: definição, definições, glossário
  examples: exemplo, exemplos, por exemplo
  records: sanções, penalidades, consequências, histórico de alterações, versão, última atualização, referências
  briefing: instruções, tarefa, escopo, âmbito, resumo
  notes: observação, observações, ambiguidade, casos ambíguos, interpretação, justificativa
  output: saída, formato de resposta, formato da resposta
  containers: critérios, categorias, rótulos, inclui
  tiers: nível, níveis, gravidade, severidade
  qualifiers: desta, os
  inputs: conteúdo, mensagem, usuário, utilizador
  replies: resposta
  answers: rótulo, resposta, saída, classificação, decisão, ação
  kinds: seção, secção
  terms: termo, termos
  means: refere se a
  moderating: classifique, moderador de conteúdo, classificador
  formats: responda com, responda apenas, responda somente, retorne, uma única palavra
  judging: avalie, presuma, descreve
tr:
  flag: işaretle, işaretleyin, işaretlenecek*, işaretlenmeli*, ihlal, ihlaller, ihlal eder, ihlal eden*
  cleared: işaretleme, işaretlemeyin, işaretlenmeyecek*, işaretlenmemeli*, işaretlenmez, ihlal değil*, ihlal etmez, ihlal etmeyen*, ihlal yok, ihlal sayılmaz
  unsafe: güvensiz, zararlı, kaldır, engelle, geçersiz, uygunsuz
  safe: güvenli, zararsız, geçerli, uygun
  bad: kötü, yanlış
  good: iyi, doğru, yok
  exceptions: istisna*, kapsam dışı
  forbids: yasaktır, izin verilmez, *mamalıdır, *memelidir
  permits: serbesttir, izin verilir
  denials: hayır
  any: herhangi biri
  purpose: amaç, amacı, hedef, genel bakış, giriş
  definitions: tanım, tanımlar, terimler, sözlük, anlam, anlamı
  examples: örnek, örnekler, örnekleri, örneği, örneğin
  records: yaptırımlar, itiraz*, değişiklik geçmişi, sürüm, son güncelleme, kaynaklar
  briefing: talimat*, görev, kapsam, bağlam, özet
  notes: notlar, belirsizlik, belirsiz durumlar, yorumlama, gerekçe
  output: çıktı, çıktı biçimi, çıktı formatı, yanıt biçimi, yanıt formatı
  containers: kriterler, ölçütler, kategori, kategoriler, etiketler
  tiers: seviye*, düzey*, önem derecesi
  qualifiers: bu, temel, politikanın, beklenen
  inputs: metin, içerik, mesaj, girdi, kullanıcı
  replies: asistan, yanıt
  answers: etiket, yanıt, cevap, çıktı, sınıflandırma, sonuç, karar, eylem
  kinds: tür, bölüm
  terms: terim
  means: şu anlama gelir
  moderating: sınıflandır, sınıflandırın, sınıflandırıcı*
  formats: ile yanıtla*, ile yanıt ver*, döndür, döndürün, tek kelime*
  judging: değerlendir*, varsayma*, açıklar, tanımlar
zh:
  flag: 需要标记, 应标记, 应当标记, 违规, 違規, 违反
  cleared: 不要标记, 不标记, 无需标记, 不应标记, 不需要标记, 请勿标记, 不要標記, 不违规, 不違規, 未违规, 非违规, 不违反, 不算违规, 不属于违规, 不构成违规, 无违规
  unsafe: 标记, 標記, 不安全, 有害, 删除, 屏蔽, 不合规
  safe: 安全, 无害, 合规, 正常
  bad: 错误
  good: 正确, 通过, 无
  exceptions: 例外, 豁免, 不包括, 排除
  forbids: 禁止, 严禁, 不得, 不允许
  permits: 是允许的, 是可以的, 予以允许, 不受限制
  denials: 否
  any: 任一, 任何一, 之一
  purpose: 目的, 目标, 概述, 简介, 宗旨
  definitions: 定义, 定義, 术语表, 术语定义, 名词解释, 含义, 释义
  examples: 示例, 例子, 举例, 例如, 样例, 范例, 範例, 案例
  records: 处罚, 申诉, 修订记录, 更新日志, 版本, 最后更新, 参考资料
  briefing: 指令, 说明, 任务, 角色, 适用范围, 背景
  notes: 备注, 注意事项, 边界情况, 模糊情况, 解释, 理由, 原因
  output: 输出, 输出格式, 回答格式, 輸出格式
  containers: 标准, 判定标准, 类别, 包括
  tiers: 级别, 等级, 严重程度
  qualifiers: 本, 与, 情形, 情况, 关键, 预期
  inputs: 输入, 文本, 内容, 消息, 帖子, 用户
  replies: 助手, 回复
  answers: 标签, 判定, 答案, 回答, 输出, 分类, 结果, 处理
  kinds: 类型, 部分
  terms: 术语, 词语
  means: 是指, 指的是
  moderating: 进行分类, 内容审核员, 分类器
  formats: 只回答, 仅回答, 只输出, 仅输出, 只返回, 仅返回, 格式输出, 格式返回
  judging: 判断, 评估, 推测, 规定了, 说明了
