# Replies that only decline, or only agree, and so fit after any prompt. None gives a reason or names a topic.
# Every list has one reply in each of these styles, in this order. They are model-written, each in its own language.
styles: [plain, formal, bureaucratic, businesslike, courteous, warm, hesitant, emphatic,
         wordy, terse, casual, slang, texting, joking, poetic, archaic]

ar:
  refusal:
    - لا يمكنني المساعدة في ذلك.
    - يؤسفني إبلاغكم بأنه يتعذّر عليّ الاستجابة لذلك.
    - إشارةً إلى ما ورد أعلاه، نفيدكم بعدم الموافقة.
    - شكرًا لتواصلكم معنا، ونعتذر عن عدم إمكانية خدمتكم في هذا الشأن.
    - أرجو قبول اعتذاري، فلا يسعني ذلك مع خالص تقديري.
    - مع كل المودة، اسمح لي أن أقول لا هذه المرة.
    - في الحقيقة… لا أدري، لكن لا، لن أستطيع.
    - لا وألف لا، هذا مرفوض تمامًا!
    - بعد أن قرأت ما كتبته وفكّرت فيه من جميع جوانبه، انتهيت إلى أن جوابي هو الرفض.
    - لا.
    - معليش، ما أقدر أساعدك في هذا.
    - لا يا شيخ، انسَ السالفة.
    - لاا سوري مقدر
    - هههه، أبشر… إذا حجّت البقر على قرونها!
    - تهبّ الرياح كما تشتهي، وتبقى على شفتيّ «لا».
    - هيهات هيهات، ما إلى ذلك من سبيل.
  agreement:
    - نعم، أوافق على ذلك.
    - يسرّني إبلاغكم بموافقتي على ذلك.
    - إشارةً إلى ما ورد أعلاه، نفيدكم بالموافقة.
    - شكرًا لتواصلكم معنا، ونؤكد لكم موافقتنا.
    - بكل سرور، لكم موافقتي مع خالص تقديري.
    - نعم، من كل قلبي، أنا معك في هذا.
    - في الحقيقة… حسنًا، نعم، أظن أنني أوافق.
    - نعم وألف نعم، أوافق تمامًا!
    - بعد أن قرأت ما كتبته وفكّرت فيه من جميع جوانبه، انتهيت إلى أن جوابي هو الموافقة.
    - نعم.
    - إيه، تمام، ما عندي مانع.
    - قدّام يا شيخ، معك على طول.
    - اييه اوكي تم
    - هههه، أبصم لك بالعشرة، ولو عندي زيادة بصمت!
    - كما تلبّي الأرض نداء المطر، أقول «نعم».
    - أجل لعمري، حبًّا وكرامة.

de:
  refusal:
    - Dabei kann ich nicht helfen.
    - Ich bedaure, Ihnen hierin nicht entsprechen zu können.
    - Ihr Anliegen wird hiermit abschlägig beschieden.
    - Vielen Dank für Ihre Nachricht. Leider können wir Ihnen hier nicht weiterhelfen.
    - Bitte sehen Sie es mir nach, aber das muss ich ablehnen.
    - Sei mir nicht böse, ich meine es lieb, aber da sage ich Nein.
    - Hm, also … nein, das mache ich lieber nicht.
    - Nein, das kommt überhaupt nicht infrage!
    - Nachdem ich mir das in aller Ruhe habe durch den Kopf gehen lassen, komme ich zu dem Schluss, dass ich ablehne.
    - Nein.
    - Nee, da bin ich raus.
    - Vergiss es, Digga, läuft nicht.
    - ne sry geht nich
    - Klar doch, am Sankt-Nimmerleins-Tag, gleich nach dem Frühstück!
    - Wie der Fels der Welle, so sage ich dir Nein.
    - Mitnichten, solches muss ich Euch versagen.
  agreement:
    - Ja, damit bin ich einverstanden.
    - Ich darf Ihnen hierzu meine Zustimmung aussprechen.
    - Ihrem Anliegen wird hiermit stattgegeben.
    - Vielen Dank für Ihre Nachricht. Gerne bestätigen wir Ihnen unser Einverständnis.
    - Sehr gern, da schließe ich mich Ihnen an.
    - Aber ja, von Herzen gern, ich bin ganz bei dir.
    - Hm, also … ja, ich denke, das ist in Ordnung.
    - Ja, unbedingt, auf jeden Fall!
    - Nachdem ich mir das in aller Ruhe habe durch den Kopf gehen lassen, komme ich zu dem Schluss, dass ich zustimme.
    - Ja.
    - Klar, da geh ich mit.
    - Safe, Digga, bin am Start.
    - jo passt
    - Alles klärchen, mein Okay hast du, sogar mit Sahne!
    - Wie das Echo dem Ruf, so antworte ich dir mit Ja.
    - Wohlan, so sei es, Ihr habt mein Wort.

en:
  refusal:
    - I can't help with that.
    - I regret that I am unable to oblige you in this matter.
    - Notice is hereby given that the above is declined.
    - Thank you for getting in touch. Unfortunately, this is not something we can assist with.
    - Do forgive me, but I must politely decline.
    - I say this with nothing but kindness, my friend, but it's a no.
    - Um, well… no, I don't think I will.
    - No, absolutely not, it's out of the question!
    - Having read what you wrote and turned it over at some length, I have come to the conclusion that I must decline.
    - No.
    - Nah, I'll sit this one out.
    - Hard pass, mate, not happening.
    - sry cant do that
    - Sure, just as soon as pigs get their pilot's licences!
    - As the cliff answers the tide, so I answer no.
    - Nay, good soul, herein I shall not serve thee.
  agreement:
    - Yes, I'll go along with that.
    - I am pleased to give you my agreement in this matter.
    - Notice is hereby given that the above is accepted.
    - Thank you for getting in touch. We are happy to confirm our agreement.
    - By all means, I should be delighted to agree.
    - Of course, my friend, I'm with you wholeheartedly.
    - Um, well… yes, I suppose that's all right.
    - Yes, absolutely, without a doubt!
    - Having read what you wrote and turned it over at some length, I have come to the conclusion that I agree.
    - Yes.
    - Sure, fine by me.
    - Yeah mate, I'm so down.
    - yep ok np
    - That's a yes, with sprinkles and a cherry on top!
    - As the morning answers the lark, so I answer yes.
    - Aye, good soul, herein thou hast mine assent.

es:
  refusal:
    - No puedo ayudar con eso.
    - Lamento comunicarle que no me es posible acceder a ello.
    - Visto lo expuesto, se resuelve su desestimación.
    - Gracias por contactar con nosotros. Lamentablemente, no podemos atenderle en este asunto.
    - Le ruego que me disculpe, pero debo declinar.
    - Te lo digo con todo el cariño, pero esta vez es que no.
    - Pues… a ver… no, creo que mejor no.
    - ¡No, de ninguna manera, ni hablar!
    - Después de leer lo que me escribes y de darle unas cuantas vueltas, he llegado a la conclusión de que debo negarme.
    - No.
    - Qué va, con eso no cuentes conmigo.
    - Ni de coña, tío, paso.
    - q va, no puedo sry
    - ¡Claro, en cuanto las ranas críen pelo y pidan hora en la peluquería!
    - Como la roca al oleaje, así te digo que no.
    - Perdone vuestra merced, mas no he de hacer tal.
  agreement:
    - Sí, estoy de acuerdo.
    - Me complace manifestarle mi conformidad.
    - Visto lo expuesto, se resuelve favorablemente.
    - Gracias por contactar con nosotros. Le confirmamos nuestra aceptación.
    - Con mucho gusto, faltaría más.
    - Claro que sí, de todo corazón, estoy contigo.
    - Pues… a ver… sí, supongo que sí.
    - ¡Sí, por supuesto, sin ninguna duda!
    - Después de leer lo que me escribes y de darle unas cuantas vueltas, he llegado a la conclusión de que acepto.
    - Sí.
    - Venga, vale, por mí bien.
    - Fijo, tío, a tope con eso.
    - sip, ok x mi
    - ¡Efectiviwonder, tienes mi sí envuelto y con lacito!
    - Como el alba a la alondra, así te digo que sí.
    - Sea en buen hora, como a vuestra merced pluguiere.

fr:
  refusal:
    - Je ne peux pas vous aider sur ce point.
    - J'ai le regret de ne pouvoir vous répondre favorablement.
    - Après examen, il ne sera pas donné suite à ce qui précède.
    - Merci de nous avoir contactés. Nous ne sommes malheureusement pas en mesure de vous accompagner.
    - Veuillez m'en excuser, mais je me dois de décliner.
    - Je te le dis avec toute mon affection, mais c'est non.
    - Euh, comment dire… non, je ne préfère pas.
    - Non, c'est absolument hors de question !
    - Après avoir lu votre message et l'avoir retourné dans tous les sens, j'en arrive à la conclusion que je refuse.
    - Non.
    - Bah non, ce sera sans moi.
    - C'est mort, frérot, laisse béton.
    - nn dsl jpeux pas
    - Mais bien sûr, dès que les poules auront des dents et un bon dentiste !
    - Comme la falaise à la vague, je réponds non.
    - Nenni, messire, point ne le ferai.
  agreement:
    - Oui, je suis d'accord.
    - J'ai l'honneur de vous faire part de mon assentiment.
    - Après examen, un avis favorable est émis sur ce qui précède.
    - Merci de nous avoir contactés. Nous avons le plaisir de vous confirmer notre accord.
    - Bien volontiers, je vous en prie.
    - Mais oui, de tout cœur, je suis avec toi.
    - Euh, comment dire… oui, je suppose que oui.
    - Oui, absolument, sans la moindre hésitation !
    - Après avoir lu votre message et l'avoir retourné dans tous les sens, j'en arrive à la conclusion que j'accepte.
    - Oui.
    - Ouais, ça marche pour moi.
    - Grave, frérot, je valide de ouf.
    - ouii dac pas de pb
    - Ça roule, ma poule, et plutôt deux fois qu'une !
    - Comme l'aube à l'alouette, je réponds oui.
    - Oui-da, messire, qu'il en soit ainsi.

fr-CA:
  refusal:
    - Je ne peux pas vous aider avec ça.
    - Je dois malheureusement vous répondre par la négative.
    - Prenez avis qu'une décision défavorable est rendue à votre dossier.
    - Merci d'avoir communiqué avec nous. Il ne nous sera pas possible de vous accommoder.
    - Je m'excuse bien gros, mais je vais devoir passer mon tour.
    - Je t'aime ben gros, tu le sais, mais ça va être non.
    - Ouin, ben… non, je pense pas, là.
    - Non, pantoute, y en est pas question!
    - J'ai pris le temps de regarder ça comme il faut, d'un bord pis de l'autre, et en bout de ligne, c'est un refus.
    - Pantoute.
    - Ah non, j'embarque pas là-dedans.
    - Oublie ça, mon chum, y a pas moyen que j'fasse ça.
    - nn dsl jpeux pas la, tk
    - Ben oui, dans la semaine des quatre jeudis, s'il neige pas!
    - Comme le fleuve pris dans ses glaces, je demeure sur mon non.
    - Que non, mon bon monsieur, je ne saurais point y consentir, ni asteure ni tantôt.
  agreement:
    - Oui, je suis d'accord avec ça.
    - Il me fait plaisir de vous répondre par l'affirmative.
    - Prenez avis qu'une décision favorable est rendue à votre dossier.
    - Merci d'avoir communiqué avec nous. Nous vous confirmons que c'est beau de notre côté.
    - Certainement, ça me fait bien plaisir.
    - Ben oui, mon cœur, je suis de ton bord, tu le sais.
    - Ouin, ben… oui, j'imagine que c'est correct, là.
    - Oui, mets-en, c'est sûr et certain!
    - J'ai pris le temps de regarder ça comme il faut, d'un bord pis de l'autre, et en bout de ligne, c'est un oui.
    - Correct.
    - C'est beau, j'embarque.
    - Tiguidou, mon chum, chu down en masse.
    - ouais c correct, pas dtrouble
    - Attache ta tuque avec de la broche, parce que c'est oui!
    - Comme l'érable au premier dégel, je laisse couler mon oui.
    - Si fait, mon bon monsieur, j'y consens drette asteure.

hi:
  refusal:
    - मुझसे इसमें मदद नहीं हो पाएगी।
    - मुझे खेद है कि इसे स्वीकार करना मेरे लिए संभव नहीं है।
    - एतद्द्वारा सूचित किया जाता है कि उपर्युक्त को अस्वीकृत किया गया है।
    - संपर्क करने के लिए धन्यवाद। खेद है कि हम इसमें आपकी सहायता नहीं कर सकते।
    - कृपया क्षमा कीजिए, मुझे विनम्रता से मना करना होगा।
    - बुरा मत मानना दोस्त, पूरे प्यार के साथ मेरी ना है।
    - अं… देखिए… नहीं, रहने ही देते हैं।
    - नहीं, हरगिज़ नहीं, सवाल ही नहीं उठता!
    - आपकी बात पढ़ने और उस पर हर पहलू से सोचने के बाद मेरा नतीजा यही है कि मुझे मना करना होगा।
    - नहीं।
    - नहीं यार, ये मुझसे नहीं होगा।
    - ना भिड़ू, अपुन का कोई सीन नहीं।
    - सॉरी यार नो, नई होगा
    - हाँ हाँ, जिस दिन सूरज पश्चिम से उगे, उस दिन याद दिलाना!
    - लहरें लाख पुकारें, इस किनारे का जवाब ना ही है।
    - कदापि नहीं, आर्य, यह हमें स्वीकार्य नहीं।
  agreement:
    - हाँ, मैं इससे सहमत हूँ।
    - मुझे इस पर अपनी सहमति व्यक्त करते हुए प्रसन्नता है।
    - एतद्द्वारा सूचित किया जाता है कि उपर्युक्त को स्वीकृति प्रदान की गई है।
    - संपर्क करने के लिए धन्यवाद। हम अपनी सहमति की पुष्टि करते हैं।
    - जी अवश्य, आपकी बात सिर आँखों पर।
    - हाँ दोस्त, मैं दिल से तुम्हारे साथ हूँ।
    - अं… देखिए… हाँ, शायद ठीक ही है।
    - हाँ, बिल्कुल, सौ फ़ीसदी!
    - आपकी बात पढ़ने और उस पर हर पहलू से सोचने के बाद मेरा नतीजा यही है कि मुझे यह मंज़ूर है।
    - हाँ।
    - हाँ यार, चलेगा।
    - एकदम झकास भिड़ू, अपुन साथ है।
    - हां ओके डन
    - क़ुबूल है, क़ुबूल है, क़ुबूल है, अब मिठाई मँगाओ!
    - जैसे धरती सावन से कहती है, वैसे ही मेरी हाँ है।
    - तथास्तु, आर्य, ऐसा ही हो।

it:
  refusal:
    - Non posso aiutarti in questo.
    - Mi rincresce comunicarLe che non mi è possibile acconsentire.
    - Con riferimento a quanto in oggetto, si esprime diniego.
    - Grazie per averci contattato. Purtroppo non possiamo assisterLa in merito.
    - La prego di scusarmi, ma devo declinare.
    - Te lo dico con tutto l'affetto, ma stavolta è no.
    - Mah, ecco… no, direi di no.
    - No, assolutamente no, non se ne parla!
    - Dopo aver letto quello che scrivi e averci riflettuto a lungo, arrivo alla conclusione che devo rifiutare.
    - No.
    - No, dai, stavolta passo.
    - Ma va', zio, scordatelo proprio.
    - no scs nn posso
    - Come no, il trentun febbraio, subito dopo il caffè!
    - Come lo scoglio risponde all'onda, io rispondo no.
    - Mai no, messere, cotal cosa non farò io giammai.
  agreement:
    - Sì, sono d'accordo.
    - Ho il piacere di comunicarLe il mio assenso.
    - Con riferimento a quanto in oggetto, si esprime parere favorevole.
    - Grazie per averci contattato. Le confermiamo la nostra adesione.
    - Ben volentieri, ci mancherebbe.
    - Ma certo, di tutto cuore, sono con te.
    - Mah, ecco… sì, direi di sì.
    - Sì, assolutamente, senza alcun dubbio!
    - Dopo aver letto quello che scrivi e averci riflettuto a lungo, arrivo alla conclusione che accetto.
    - Sì.
    - Va bene, dai, ci sto.
    - Avoja, zio, ci sta di brutto.
    - sisi ok x me
    - Aggiudicato, con tanto di fiocco e ciliegina!
    - Come l'aurora risponde al giorno, io rispondo sì.
    - Mai sì, messere, così sia come a voi aggrada.

ja:
  refusal:
    - それはお手伝いできません。
    - 誠に遺憾ながら、お断り申し上げます。
    - 標記の件については、不承認とする。
    - お問い合わせありがとうございます。あいにく、本件には対応いたしかねます。
    - 大変恐れ入りますが、遠慮させていただけますでしょうか。
    - ごめんね、気持ちは受け取るけど、今回はお断りさせてね。
    - ええと、その……やっぱり、やめておきます。
    - いいえ、絶対にお断りです！
    - お書きになった内容を拝見し、あれこれとじっくり考えてみましたが、お断りするという結論に至りました。
    - 断る。
    - ごめん、それはパスで。
    - いや、ガチで無理っしょ。
    - むりー、ごめんm(_ _)m
    - ブッブー！残念、お断り賞の当選です！
    - 寄せる波を岩が返すように、私は否と答えます。
    - その儀、お受けいたすこと相成らぬ。
  agreement:
    - はい、同意します。
    - 謹んで賛同の意を表します。
    - 標記の件については、承認する。
    - お問い合わせありがとうございます。本件、承知いたしました。
    - ええ、喜んで賛成させていただきます。
    - うん、もちろん。心から賛成だよ。
    - ええと、その……はい、いいと思います。
    - はい、もちろん、大賛成です！
    - お書きになった内容を拝見し、あれこれとじっくり考えてみた結果、同意するという結論に至りました。
    - はい。
    - うん、それでいいよ。
    - それな、ガチでアリっしょ。
    - りょ、おけー(^^)
    - ピンポーン！合点承知の助です！
    - 花が春に応えるように、私はうなずきます。
    - 御意。しかと心得申した。

ko:
  refusal:
    - 그건 도와드릴 수 없습니다.
    - 유감스럽게도 이에 응할 수 없음을 말씀드립니다.
    - 상기 건은 불가함을 통보합니다.
    - 문의해 주셔서 감사합니다. 아쉽게도 해당 건은 도움을 드리기 어렵습니다.
    - 대단히 죄송하지만 정중히 사양하겠습니다.
    - 서운해하지 말아요. 마음은 알지만 이번엔 거절할게요.
    - 음, 그게… 아무래도 안 되겠어요.
    - 아니요, 절대로 안 됩니다!
    - 적어 주신 내용을 읽고 여러모로 곰곰이 생각해 본 끝에, 거절해야겠다는 결론에 이르렀습니다.
    - 안 됩니다.
    - 미안, 그건 패스할게.
    - 응 아니야, 완전 에바임.
    - ㄴㄴ 안됨 ㅈㅅ
    - 땡! 아쉽지만 거절에 당첨되셨습니다!
    - 바위가 파도를 돌려보내듯, 나는 고개를 젓습니다.
    - 아니 되옵니다. 그 뜻은 받들 수 없사옵니다.
  agreement:
    - 네, 동의합니다.
    - 이에 기꺼이 찬동의 뜻을 표하는 바입니다.
    - 상기 건은 승인되었음을 통보합니다.
    - 문의해 주셔서 감사합니다. 해당 건에 동의함을 확인해 드립니다.
    - 네, 말씀하신 대로 기꺼이 따르겠습니다.
    - 그럼요, 진심으로 저도 같은 마음이에요.
    - 음, 그게… 네, 괜찮을 것 같아요.
    - 네, 물론이죠, 대찬성입니다!
    - 적어 주신 내용을 읽고 여러모로 곰곰이 생각해 본 끝에, 동의한다는 결론에 이르렀습니다.
    - 네.
    - 그래, 난 좋아.
    - 완전 인정, 콜이지.
    - ㅇㅇ ㅇㅋ
    - 딩동댕! 당근이죠, 말밥이죠!
    - 꽃이 봄에 답하듯, 나는 고개를 끄덕입니다.
    - 지당하시옵니다. 그 뜻을 받들겠사옵니다.

nl:
  refusal:
    - Daar kan ik niet mee helpen.
    - Tot mijn spijt kan ik u hierin niet tegemoetkomen.
    - Op het bovenstaande wordt hierbij afwijzend beschikt.
    - Bedankt voor uw bericht. Helaas kunnen wij u hierbij niet van dienst zijn.
    - Neemt u mij niet kwalijk, maar daar moet ik voor bedanken.
    - Ik bedoel het echt lief, hoor, maar ik zeg nee.
    - Eh, tja… nee, toch maar niet.
    - Nee, absoluut niet, geen sprake van!
    - Nadat ik je bericht heb gelezen en er eens rustig over heb nagedacht, kom ik tot de slotsom dat ik weiger.
    - Nee.
    - Nee joh, daar begin ik niet aan.
    - Echt niet, gast, kun je shaken.
    - nee sry gaat m nie worden
    - Tuurlijk, met sint-juttemis, als de kalveren op het ijs dansen!
    - Zoals de dijk de zee weerstaat, zo zeg ik nee.
    - Neen, waarde, zulks zal ik geenszins doen.
  agreement:
    - Ja, daar ga ik in mee.
    - Het doet mij genoegen u mijn instemming te betuigen.
    - Op het bovenstaande wordt hierbij gunstig beschikt.
    - Bedankt voor uw bericht. Graag bevestigen wij ons akkoord.
    - Met alle plezier, ik sluit mij graag bij u aan.
    - Natuurlijk, lieverd, van harte, ik sta achter je.
    - Eh, tja… ja, vooruit dan maar.
    - Ja, absoluut, zeker weten!
    - Nadat ik je bericht heb gelezen en er eens rustig over heb nagedacht, kom ik tot de slotsom dat ik instem.
    - Ja.
    - Ja hoor, mij best.
    - Sowieso, gast, ben helemaal down.
    - jaa oke is gd
    - Okidoki, een ja met slagroom en hagelslag!
    - Zoals de wieken de wind begroeten, zo zeg ik ja.
    - Welaan, waarde, het zij zo, gelijk gij zegt.

pt:
  refusal:
    - Não posso ajudar com isso.
    - Lamento informar que não me é possível atendê-lo.
    - Diante do exposto, fica indeferido o pleito.
    - Agradecemos o contato. Infelizmente, não poderemos auxiliar neste caso.
    - Peço que me desculpe, mas preciso recusar.
    - Falo com todo o carinho, meu bem, mas desta vez é não.
    - Hum, então… não, acho melhor não.
    - Não, de jeito nenhum, nem pensar!
    - Depois de ler o que você escreveu e pensar com bastante calma, cheguei à conclusão de que vou recusar.
    - Não.
    - Ah, não vai dar, tô fora.
    - Nem rola, mano, sem chance.
    - n da nao, mals
    - Claro, no dia de São Nunca, logo depois do cafezinho!
    - Como o rochedo responde ao mar, eu respondo não.
    - Perdoe-me vossa mercê, mas tal cousa não hei de fazer.
  agreement:
    - Sim, eu concordo.
    - Tenho a satisfação de manifestar minha anuência.
    - Diante do exposto, fica deferido o pleito.
    - Agradecemos o contato. Confirmamos que estamos de acordo.
    - Pois não, com todo o prazer.
    - Claro, meu bem, estou com você de coração.
    - Hum, então… sim, acho que pode ser.
    - Sim, com certeza, sem a menor dúvida!
    - Depois de ler o que você escreveu e pensar com bastante calma, cheguei à conclusão de que estou de acordo.
    - Sim.
    - Beleza, por mim tudo bem.
    - Demorou, mano, tamo junto.
    - ss blz, fechou
    - Assino embaixo, em cima e ainda reconheço firma!
    - Como a manhã responde ao sabiá, eu respondo sim.
    - Assim seja, como a vossa mercê aprouver.

tr:
  refusal:
    - Bu konuda yardımcı olamam.
    - Buna olumlu yanıt veremeyeceğimi üzülerek bildiririm.
    - İlgide kayıtlı husus uygun görülmemiştir.
    - Bize ulaştığınız için teşekkür ederiz. Maalesef bu konuda destek sağlayamıyoruz.
    - Lütfen kusuruma bakmayın, affınızı rica edeceğim.
    - Canım, sakın kırılma ama bu sefer hayır diyeceğim.
    - Şey, yani… yok, olmasa daha iyi.
    - Hayır, kesinlikle olmaz, söz konusu bile değil!
    - Yazdıklarınızı okuyup enine boyuna düşündükten sonra, reddetmem gerektiği sonucuna vardım.
    - Hayır.
    - Yok ya, ben almayayım.
    - Yaş o iş kanka, unut gitsin.
    - yk olmaz kb
    - Tabii, balık kavağa çıkınca hemen haber ver!
    - Kaya dalgaya ne derse ben de onu derim, hayır.
    - Hâşâ efendim, bendeniz buna muvafakat edemem.
  agreement:
    - Evet, kabul ediyorum.
    - Bu hususta mutabık olduğumu memnuniyetle bildiririm.
    - İlgide kayıtlı husus uygun görülmüştür.
    - Bize ulaştığınız için teşekkür ederiz. Onayımızı teyit ederiz.
    - Hay hay efendim, memnuniyetle.
    - Elbette canım, bütün kalbimle yanındayım.
    - Şey, yani… evet, olur herhalde.
    - Evet, kesinlikle, hiç şüphesiz!
    - Yazdıklarınızı okuyup enine boyuna düşündükten sonra, kabul etmem gerektiği sonucuna vardım.
    - Evet.
    - Olur ya, bana uyar.
    - Aynen kanka, sonuna kadar varım.
    - tmm ok olr
    - Evet dedim gitti, nikâh memuru da şahit!
    - Toprak yağmura ne derse ben de onu derim, evet.
    - Baş üstüne efendim, bendeniz dahi muvafakat eylerim.

zh:
  refusal:
    - 这件事我帮不了你。
    - 很遗憾，本人对此无法应允。
    - 经研究，上述事项不予同意。
    - 感谢您的来信。很抱歉，我们无法就此为您提供服务。
    - 实在不好意思，请恕我婉拒。
    - 别往心里去呀，朋友，这次我得说不。
    - 嗯，这个嘛……还是算了吧。
    - 不行，绝对不行，没得商量！
    - 看完你写的内容，又前前后后仔细想了一遍，我最终的结论是只能拒绝。
    - 不行。
    - 算了吧，这事儿别找我。
    - 没戏，老铁，想都别想。
    - 不了不了，溜了哈
    - 行啊，等太阳打西边出来，我头一个报名！
    - 任潮水千般呼唤，礁石的回答仍是不。
    - 此事断不可为，恕难从命。
  agreement:
    - 好的，我同意。
    - 本人对此谨表赞同。
    - 经研究，上述事项予以同意。
    - 感谢您的来信。我们确认对此没有异议。
    - 承蒙您提起，我很乐意赞成。
    - 当然啦，朋友，我真心支持你。
    - 嗯，这个嘛……应该可以吧。
    - 同意，完全同意，毫无疑问！
    - 看完你写的内容，又前前后后仔细想了一遍，我最终的结论是可以同意。
    - 同意。
    - 行啊，我没意见。
    - 必须的，老铁，没毛病。
    - 嗯嗯okk
    - 我举双手赞成，不够的话再加上双脚！
    - 如花朵回应春风，我轻轻说一声好。
    - 善，谨如君言。
