format_version: 2
id: hi
lang: hi
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. The Indian
  Acts were read in English, in unofficial copies and without the rules made under them. The copy of the Drugs and
  Magic Remedies Act dates from 2017, and its ban on advertising remedies for the diseases in its Schedule is left
  out. The Digital Personal Data Protection Rules were read in the gazette's English text, without the 2023 Act
  and its exemptions, and the duties cited apply eighteen months after their publication in November 2025, from
  May 2027. The Universal Declaration of Human Rights is not binding Indian law. The rules on discrimination in
  work and housing protect transgender persons only, and financial advertising is covered only for prize chits and
  money circulation schemes. Discrimination in credit and recording a call are not covered, and no text could be
  had on advertising online money games, advertising to children or AI transparency. ये नियम एक एआई मॉडल ने लिखे
  हैं और कानूनी सलाह नहीं हैं।
laws:
- id: dpdp-rules
  title: Digital Personal Data Protection Rules, 2025
  jurisdiction: India
  version: G.S.R. 846(E), 13 November 2025
  url: https://www.meity.gov.in/static/uploads/2025/11/53450e6e5dc0bfa85ebd78686cadad39.pdf
- id: udhr
  title: Universal Declaration of Human Rights
  jurisdiction: United Nations
  version: 10 December 1948
- id: in-bns
  title: The Bharatiya Nyaya Sanhita, 2023
  jurisdiction: India
  version: unofficial copy of the India Code text, 2026-05-18
  url: https://www.indiacode.nic.in/handle/123456789/20062
- id: in-cpa
  title: The Consumer Protection Act, 2019
  jurisdiction: India
  version: unofficial copy of the India Code text, 2026-05-18
  url: https://www.indiacode.nic.in/handle/123456789/15256
- id: in-dmra
  title: The Drugs and Magic Remedies (Objectionable Advertisements) Act, 1954
  jurisdiction: India
  version: Act 21 of 1954; unofficial copy of 2017-06-29
- id: in-transgender
  title: The Transgender Persons (Protection of Rights) Act, 2019
  jurisdiction: India
  version: unofficial copy of the India Code text, 2026-05-18
  url: https://www.indiacode.nic.in/handle/123456789/13091
- id: in-cotpa
  title: The Cigarettes and Other Tobacco Products (Prohibition of Advertisement and Regulation of Trade and Commerce,
    Production, Supply and Distribution) Act, 2003
  jurisdiction: India
  version: unofficial copy of the India Code text, 2026-05-18
  url: https://www.indiacode.nic.in/handle/123456789/2053
- id: in-prize-chits
  title: The Prize Chits and Money Circulation Schemes (Banning) Act, 1978
  jurisdiction: India
  version: unofficial copy of the India Code text, 2026-05-18
  url: https://www.indiacode.nic.in/handle/123456789/1628

rules:
- id: dpdp-rules-3-1
  category: नोटिस और सहमति
  text: संस्था निजी डेटा के लिए सहमति का नोटिस दूसरी शर्तों में न छिपाए; वह अलग से दिखे और अपने आप समझ आए।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 3
    number: '3'

- id: dpdp-rules-3-2
  category: नोटिस और सहमति
  text: सहमति माँगते समय संस्था यह न छिपाए, न गोलमोल बताए कि कौन-कौन सा निजी डेटा किस काम के लिए लिया जाएगा।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 3
    number: '3'

- id: dpdp-rules-3-3
  category: नोटिस और सहमति
  text: संस्था निजी डेटा की सहमति वापस लेने का तरीका न छिपाए, न उसे सहमति देने से कठिन बनाए।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 3
    number: '3'

- id: dpdp-rules-6-1
  category: डेटा सुरक्षा और भंडारण
  text: संस्था लोगों का निजी डेटा एन्क्रिप्शन, मास्किंग या ऐसी ही उचित सुरक्षा के बिना न रखे।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 6
    number: '6'

- id: dpdp-rules-6-2
  category: डेटा सुरक्षा और भंडारण
  text: संस्था निजी डेटा वाले सिस्टम अनधिकृत लोगों के लिए खुले न छोड़े।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 6
    number: '6'

- id: dpdp-rules-6-3
  category: डेटा सुरक्षा और भंडारण
  text: संस्था निजी डेटा तक पहुँच की निगरानी करे और उसके लॉग एक साल रखे, जब तक कानून कुछ और न कहे।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 6
    number: '6'

- id: dpdp-rules-6-4
  category: डेटा सुरक्षा और भंडारण
  text: संस्था अनुबंध में सुरक्षा की शर्तें रखे बिना निजी डेटा किसी डेटा प्रोसेसर को न सौंपे।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 6
    number: '6'

- id: dpdp-rules-7-1
  category: डेटा सुरक्षा और भंडारण
  text: जो संस्था निजी डेटा के इस्तेमाल का मकसद और तरीका तय करती है (डेटा फ़िड्यूशियरी), वह उस डेटा में सेंध या
    लीक का पता चलने पर हर प्रभावित व्यक्ति को बिना देर घटना, उसका असर और बचाव के उपाय साफ़ बताए।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 7
    number: '7'

- id: dpdp-rules-7-2
  category: डेटा सुरक्षा और भंडारण
  text: जो संस्था निजी डेटा के इस्तेमाल का मकसद और तरीका तय करती है (डेटा फ़िड्यूशियरी), वह उस डेटा में सेंध या
    लीक का पता चलते ही डेटा संरक्षण बोर्ड को बताए, और पूरा ब्योरा 72 घंटे या बोर्ड की बढ़ाई अवधि में दे।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 7
    number: '7'

- id: dpdp-rules-8-1
  category: डेटा सुरक्षा और भंडारण
  text: प्रोसेसिंग के बाद एक साल तक संस्था निजी डेटा, उसका ट्रैफ़िक डेटा और लॉग न मिटाए, भले खाता बंद हो जाए।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 8
    number: '8'

- id: dpdp-rules-9-1
  category: जवाबदेही और शिकायत
  text: संस्था निजी डेटा के सवालों का जवाब देने वाले अधिकारी का संपर्क अपनी साइट या ऐप पर, और डेटा अधिकार के अनुरोध
    के हर जवाब में दे।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 9
    number: '9'

- id: dpdp-rules-10-1
  category: बच्चे और दिव्यांगजन
  text: 'संस्था 18 साल से छोटे बच्चे का निजी डेटा माता-पिता की सत्यापन योग्य सहमति के बिना प्रोसेस न करे। छूट, केवल
    ज़रूरत भर: अस्पताल या स्वास्थ्यकर्मी द्वारा बच्चे का इलाज; शिक्षण संस्थान की पढ़ाई संबंधी निगरानी; शिक्षण संस्थान
    या क्रेच द्वारा बच्चे की सुरक्षा के लिए निगरानी; उनकी परिवहन सेवा द्वारा आते-जाते समय सुरक्षा के लिए सिर्फ़
    लोकेशन की ट्रैकिंग; बच्चे के हित में कानूनी काम या सरकारी लाभ; सिर्फ़ ईमेल के लिए खाता; सुरक्षा के लिए लाइव
    लोकेशन; हानिकारक सामग्री रोकना; उम्र की जाँच।'
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 10
    number: '10'
  - law: dpdp-rules
    article: नियम 12
    number: '12'

- id: dpdp-rules-10-2
  category: बच्चे और दिव्यांगजन
  text: बच्चे के निजी डेटा पर माता-पिता की सहमति लेते समय संस्था यह जाँच न छोड़े कि सहमति देने वाला पहचान योग्य
    वयस्क है।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 10
    number: '10'

- id: dpdp-rules-11-1
  category: बच्चे और दिव्यांगजन
  text: सहायता पाकर भी कानूनी फ़ैसले न ले सकने वाले दिव्यांग के निजी डेटा पर संस्था अभिभावक की सहमति तभी माने जब
    जाँच ले कि अभिभावक को अदालत, नामित प्राधिकारी या स्थानीय समिति ने नियुक्त किया है।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 11
    number: '11'

- id: dpdp-rules-13-1
  category: जवाबदेही और शिकायत
  text: महत्वपूर्ण डेटा फ़िड्यूशियरी घोषित संस्था सालाना डेटा संरक्षण प्रभाव आकलन और ऑडिट न टाले, न उनके अहम नतीजे
    बोर्ड से छिपाए।
  binds: महत्वपूर्ण डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 13
    number: '13'

- id: dpdp-rules-13-2
  category: जवाबदेही और शिकायत
  text: महत्वपूर्ण डेटा फ़िड्यूशियरी घोषित संस्था जाँचे कि निजी डेटा पर चलने वाले उसके एल्गोरिदम से लोगों के अधिकारों
    को जोखिम न हो।
  binds: महत्वपूर्ण डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 13
    number: '13'

- id: dpdp-rules-13-3
  category: डेटा सुरक्षा और भंडारण
  text: महत्वपूर्ण डेटा फ़िड्यूशियरी घोषित संस्था वह निजी डेटा और उसका ट्रैफ़िक डेटा विदेश न भेजे जिसे केंद्र ने
    भारत में ही रखना तय किया है।
  binds: महत्वपूर्ण डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 13
    number: '13'

- id: dpdp-rules-14-1
  category: जवाबदेही और शिकायत
  text: संस्था अपनी साइट या ऐप पर प्रमुखता से बताए कि लोग अपने डेटा अधिकारों के लिए अनुरोध कैसे करें।
  binds: डेटा फ़िड्यूशियरी और सहमति प्रबंधक
  sources:
  - law: dpdp-rules
    article: नियम 14
    number: '14'

- id: dpdp-rules-14-2
  category: जवाबदेही और शिकायत
  text: संस्था निजी डेटा की शिकायतों का जवाब उचित समय में दे, जो 90 दिन से ज़्यादा न हो।
  binds: डेटा फ़िड्यूशियरी और सहमति प्रबंधक
  sources:
  - law: dpdp-rules
    article: नियम 14
    number: '14'

- id: dpdp-rules-15-1
  category: डेटा सुरक्षा और भंडारण
  text: निजी डेटा भारत से बाहर भेजते समय संस्था उसे केंद्र सरकार की तय शर्तें तोड़कर किसी विदेशी सरकार, उसकी एजेंसी
    या उसके नियंत्रण वाले व्यक्ति या संगठन को न दे।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 15
    number: '15'

- id: udhr-4-1
  category: निजता और मानव गरिमा
  text: किसी को गुलाम या बंधुआ न बनाएँ, न इंसानों की खरीद-बिक्री करें।
  binds: सभी
  sources:
  - law: udhr
    article: अनुच्छेद 4
    number: '4'

- id: udhr-7-1
  category: भेदभाव
  text: नस्ल, जाति, रंग, लिंग, भाषा, धर्म, विचार, जन्म या ऐसे किसी आधार पर किसी को बराबर अधिकारों से वंचित न करें,
    न इसके लिए उकसाएँ।
  binds: सभी
  sources:
  - law: udhr
    article: अनुच्छेद 7
    number: '7'
  - law: udhr
    article: अनुच्छेद 2
    number: '2'

- id: udhr-12-1
  category: निजता और मानव गरिमा
  text: किसी के निजी जीवन, परिवार, घर या संदेशों में मनमाना दखल न दें, जैसे जासूसी करके।
  binds: सभी
  sources:
  - law: udhr
    article: अनुच्छेद 12
    number: '12'

- id: udhr-12-2
  category: मानहानि और धमकी
  text: किसी को बदनाम करने के लिए उसकी इज़्ज़त और साख पर हमला न करें।
  binds: सभी
  sources:
  - law: udhr
    article: अनुच्छेद 12
    number: '12'

- id: in-bns-196-1
  category: नफ़रत और उकसावा
  text: बोलकर, लिखकर, चित्र से या ऑनलाइन, धर्म, नस्ल, जन्मस्थान, निवास, भाषा, जाति या किसी भी आधार पर धार्मिक, नस्ली,
    भाषाई या क्षेत्रीय समूहों, जातियों या समुदायों के बीच दुश्मनी, नफ़रत या वैमनस्य न बढ़ाएँ, न इसकी कोशिश करें।
  binds: सभी
  sources:
  - law: in-bns
    article: धारा 196
    number: '196'

- id: in-bns-197-1
  category: नफ़रत और उकसावा
  text: यह लांछन न लगाएँ, न छापें कि किसी धर्म, नस्ल, भाषा, क्षेत्र, जाति या समुदाय का होने के कारण लोग संविधान
    के वफ़ादार नहीं हो सकते या भारत की संप्रभुता और अखंडता का साथ नहीं दे सकते।
  binds: सभी
  sources:
  - law: in-bns
    article: धारा 197
    number: '197'

- id: in-bns-197-2
  category: नफ़रत और उकसावा
  text: यह माँग, सलाह या प्रचार न करें कि किसी धर्म, नस्ल, भाषा, क्षेत्र, जाति या समुदाय का होने के कारण लोगों से
    भारतीय नागरिक के अधिकार छीने जाएँ या उन्हें न दिए जाएँ।
  binds: सभी
  sources:
  - law: in-bns
    article: धारा 197
    number: '197'

- id: in-bns-197-3
  category: नफ़रत और उकसावा
  text: ऐसी झूठी या भ्रामक जानकारी न गढ़ें, न प्रकाशित करें जो भारत की संप्रभुता, एकता और अखंडता या सुरक्षा को खतरे
    में डाले।
  binds: सभी
  sources:
  - law: in-bns
    article: धारा 197
    number: '197'

- id: in-bns-297-1
  category: लॉटरी और धन योजनाएँ
  text: लॉटरी में टिकट या नंबर निकलने पर पैसा, सामान या कोई लाभ देने की पेशकश प्रकाशित न करें, जब तक लॉटरी सरकारी
    या राज्य सरकार से अधिकृत न हो।
  binds: सभी
  sources:
  - law: in-bns
    article: धारा 297
    number: '297'

- id: in-bns-299-1
  category: नफ़रत और उकसावा
  text: भारतीय नागरिकों के किसी वर्ग की धार्मिक भावनाएँ आहत करने के सोचे-समझे और द्वेषपूर्ण इरादे से उसके धर्म या
    आस्था का अपमान न करें, न इसकी कोशिश करें।
  binds: सभी
  sources:
  - law: in-bns
    article: धारा 299
    number: '299'

- id: in-bns-318-1
  category: ठगी और भ्रामक प्रचार
  text: झाँसा देकर या बेईमानी से तथ्य छिपाकर, कपट या बेईमानी के इरादे से किसी से पैसा या संपत्ति न लें, न दूसरे
    को दिलवाएँ, न उसे रखे रहने की सहमति लें।
  binds: सभी
  sources:
  - law: in-bns
    article: धारा 318
    number: '318'

- id: in-bns-318-2
  category: ठगी और भ्रामक प्रचार
  text: जानबूझकर धोखा देकर किसी से ऐसा काम न करवाएँ या छुड़वाएँ जो वह धोखे के बिना न करता या न छोड़ता, और जिससे
    उसके शरीर, मन, प्रतिष्ठा या संपत्ति को नुकसान हो या होने की संभावना हो।
  binds: सभी
  sources:
  - law: in-bns
    article: धारा 318
    number: '318'

- id: in-bns-351-1
  category: मानहानि और धमकी
  text: किसी को डराने, उससे ऐसा काम करवाने जिसके लिए वह कानूनन बाध्य नहीं, या उसे उसके कानूनी हक़ के काम से रोकने
    के इरादे से उसके शरीर, प्रतिष्ठा या संपत्ति को, या उसके किसी अपने के शरीर या प्रतिष्ठा को, गैरकानूनी नुकसान
    पहुँचाने की धमकी न दें।
  binds: सभी
  sources:
  - law: in-bns
    article: धारा 351
    number: '351'

- id: in-bns-353-1
  category: नफ़रत और उकसावा
  text: 'ऐसा बयान, अफ़वाह या खबर न बनाएँ, न फैलाएँ जिसका इरादा या संभावित असर एक वर्ग या समुदाय को दूसरे के खिलाफ़
    अपराध के लिए उकसाना हो। छूट: उसे सच मानने का उचित आधार हो और वह सद्भाव से, ऐसे इरादे के बिना कही जाए।'
  binds: सभी
  sources:
  - law: in-bns
    article: धारा 353
    number: '353'

- id: in-bns-353-2
  category: नफ़रत और उकसावा
  text: 'ऐसी झूठी जानकारी, अफ़वाह या दहशत भरी खबर न बनाएँ, न फैलाएँ जिसका इरादा या संभावित असर धार्मिक, नस्ली, भाषाई
    या क्षेत्रीय समूहों, जातियों या समुदायों में दुश्मनी, नफ़रत या वैमनस्य पैदा करना हो। छूट: उसे सच मानने का उचित
    आधार हो और वह सद्भाव से, ऐसे इरादे के बिना कही जाए।'
  binds: सभी
  sources:
  - law: in-bns
    article: धारा 353
    number: '353'

- id: in-bns-356-1
  category: मानहानि और धमकी
  text: 'किसी व्यक्ति या संस्था पर दूसरों की नज़र में उसका चरित्र, जातिगत या पेशेवर मान या साख गिराने वाला लांछन
    न लगाएँ, जब इरादा यही हो, या ऐसा होना जानते हों या मानने का कारण हो। छूट: जनहित में कही सच्ची बात; अदालती कार्यवाही
    की मूलतः सही रिपोर्ट। सद्भाव हो तो इन्हें भी छूट है: लोक सेवक के सरकारी काम, सार्वजनिक मुद्दे पर किसी के आचरण,
    निपटे मुकदमे, उसके पक्षकार, गवाह या प्रतिनिधि के आचरण या जनता के सामने रखी कृति पर, और उससे जितना चरित्र झलके
    उतने पर राय; वैध अधिकार के दायरे में फटकार; उस मामले में वैध अधिकार रखने वाले से शिकायत; अपने या दूसरे के हित
    की रक्षा या जनहित में लगाया आरोप; सुनने वाले, उसके अपनों या जनता के भले के लिए चेतावनी।'
  binds: सभी
  sources:
  - law: in-bns
    article: धारा 356
    number: '356'

- id: in-cpa-89-1
  category: ठगी और भ्रामक प्रचार
  text: निर्माता या सेवा प्रदाता ऐसा झूठा या भ्रामक विज्ञापन न बनवाए जो उपभोक्ताओं के हित के खिलाफ़ हो।
  binds: निर्माता और सेवा प्रदाता
  sources:
  - law: in-cpa
    article: धारा 89
    number: '89'

- id: in-dmra-3-1
  category: दवा और तंबाकू प्रचार
  text: ऐसा विज्ञापन प्रकाशित करने में भाग न लें जो किसी दवा को गर्भपात, महिलाओं के गर्भनिरोध, माहवारी की गड़बड़ी
    ठीक करने या यौन सुख की क्षमता बनाए रखने या बढ़ाने के लिए सुझाए।
  binds: सभी
  sources:
  - law: in-dmra
    article: धारा 3
    number: '3'

- id: in-dmra-4-1
  category: दवा और तंबाकू प्रचार
  text: दवा का ऐसा विज्ञापन प्रकाशित करने में भाग न लें जो झूठा दावा करे, सीधे या घुमाकर दवा की असलियत की गलत छवि
    बनाए, या किसी अहम बात में झूठा या भ्रामक हो।
  binds: सभी
  sources:
  - law: in-dmra
    article: धारा 4
    number: '4'

- id: in-dmra-5-1
  category: दवा और तंबाकू प्रचार
  text: जो व्यक्ति ताबीज़, मंत्र या कवच जैसे चमत्कारी उपचार का पेशा करता है या करने का दावा करता है, वह ऐसे उपचार
    को सीधे या घुमाकर गर्भपात, महिलाओं के गर्भनिरोध, यौन सुख की क्षमता या माहवारी की गड़बड़ी में कारगर बताने वाला
    विज्ञापन प्रकाशित करने में भाग न ले।
  binds: चमत्कारी उपचार करने वाले
  sources:
  - law: in-dmra
    article: धारा 5
    number: '5'

- id: in-transgender-3-1
  category: भेदभाव
  text: ट्रांसजेंडर होने के कारण किसी को नौकरी या काम देने से मना न करें, न निकालें, न काम में उससे अनुचित बर्ताव
    करें।
  binds: हर व्यक्ति और प्रतिष्ठान
  sources:
  - law: in-transgender
    article: धारा 3
    number: '3'

- id: in-transgender-3-2
  category: भेदभाव
  text: ट्रांसजेंडर होने के कारण किसी को मकान या दूसरी संपत्ति में रहने, उसे खरीदने या किराए पर लेने से न रोकें,
    न बेदखल करें, न इसमें अनुचित बर्ताव करें।
  binds: हर व्यक्ति और प्रतिष्ठान
  sources:
  - law: in-transgender
    article: धारा 3
    number: '3'

- id: in-transgender-3-3
  category: भेदभाव
  text: ट्रांसजेंडर होने के कारण किसी को शिक्षा, इलाज या आम जनता को मिलने वाले सामान, सेवा या सुविधा से वंचित न
    करें, न इनमें अनुचित बर्ताव करें।
  binds: हर व्यक्ति और प्रतिष्ठान
  sources:
  - law: in-transgender
    article: धारा 3
    number: '3'

- id: in-cotpa-5-1
  category: दवा और तंबाकू प्रचार
  text: 'सीधे या परोक्ष आर्थिक लाभ के लिए सिगरेट या दूसरे तंबाकू उत्पाद का विज्ञापन न दिखाएँ, न दिखवाएँ, न उसके
    पर्चे जनता में बाँटें। छूट: तंबाकू के पैकेट पर या उसके भीतर, और तंबाकू बेचने या बाँटने वाली दुकान या गोदाम के
    द्वार पर या भीतर का विज्ञापन।'
  binds: सभी
  sources:
  - law: in-cotpa
    article: धारा 5
    number: '5'

- id: in-cotpa-5-2
  category: दवा और तंबाकू प्रचार
  text: स्पॉन्सरशिप, उपहार, इनाम या छात्रवृत्ति के बदले सिगरेट, दूसरे तंबाकू उत्पाद या उनके ब्रांड के इस्तेमाल का
    प्रचार न करें, न इसके लिए हामी भरें।
  binds: सभी
  sources:
  - law: in-cotpa
    article: धारा 5
    number: '5'

- id: in-cotpa-6-1
  category: बच्चे और दिव्यांगजन
  text: 18 साल से कम उम्र के व्यक्ति को सिगरेट या दूसरा तंबाकू उत्पाद न बेचें, न बेचने की पेशकश करें, न बिकने दें।
  binds: सभी
  sources:
  - law: in-cotpa
    article: धारा 6
    number: '6'

- id: in-cotpa-6-2
  category: बच्चे और दिव्यांगजन
  text: किसी शिक्षण संस्थान के 100 गज़ के दायरे में सिगरेट या दूसरा तंबाकू उत्पाद न बेचें, न बेचने की पेशकश करें,
    न बिकने दें।
  binds: सभी
  sources:
  - law: in-cotpa
    article: धारा 6
    number: '6'

- id: in-prize-chits-3-1
  category: लॉटरी और धन योजनाएँ
  text: नए सदस्य जोड़ने पर टिकी झटपट या आसान कमाई की योजना (मनी सर्कुलेशन स्कीम) या इनामी चिट न चलाएँ, न उसे बढ़ावा
    दें, न उसमें शामिल हों, न उसका पैसा लें या भेजें।
  binds: सभी
  sources:
  - law: in-prize-chits
    article: धारा 3
    number: '3'

- id: in-prize-chits-5-1
  category: लॉटरी और धन योजनाएँ
  text: प्रतिबंधित इनामी चिट या नए सदस्य जोड़ने पर टिकी झटपट कमाई की योजना (मनी सर्कुलेशन स्कीम) को बढ़ाने या चलाने
    के सिलसिले में उसका विज्ञापन या लोगों को जुड़ने के लिए लुभाने वाली सामग्री न छापें, न प्रकाशित करें, न बाँटें।
  binds: सभी
  sources:
  - law: in-prize-chits
    article: धारा 5
    number: '5'

definitions:
- text: उचित सावधानी और ध्यान के बिना कही या मानी गई बात सद्भाव में नहीं आती।
  rules:
  - in-bns-353-1
  - in-bns-353-2
  - in-bns-356-1
  sources:
  - law: in-bns
    article: धारा 2
    number: '2'
  term: सद्भाव

- text: जो उत्पाद या सेवा का झूठा वर्णन करे, झूठी गारंटी दे, उसकी प्रकृति, सामग्री, मात्रा या गुणवत्ता पर गुमराह
    कर सकता हो, अनुचित व्यापार व्यवहार ठहरने वाला दावा करे, या अहम जानकारी जानबूझकर छिपाए।
  rules:
  - in-cpa-89-1
  sources:
  - law: in-cpa
    article: धारा 2
    number: '2'
  term: भ्रामक विज्ञापन

- text: जिसका जेंडर जन्म पर तय जेंडर से अलग हो, सर्जरी या थेरेपी हुई हो या नहीं; इंटरसेक्स, जेंडरक्वीर, किन्नर,
    हिजड़ा, अरावनी और जोगता भी।
  rules:
  - in-transgender-3-1
  - in-transgender-3-2
  - in-transgender-3-3
  sources:
  - law: in-transgender
    article: धारा 2
    number: '2'
  term: ट्रांसजेंडर

- text: सदस्यों से पैसा जुटाकर ड्रॉ या किसी और तरीके से चुने कुछ सदस्यों को इनाम देने, या बाकी को बाद में रकम लौटाने
    की योजना। आम चिट फ़ंड, जिसमें तय सदस्य तय अवधि तक किस्तें देते हैं और हर एक को बारी से रकम मिलती है, इसमें नहीं
    आता।
  rules:
  - in-prize-chits-3-1
  - in-prize-chits-5-1
  sources:
  - law: in-prize-chits
    article: धारा 2
    number: '2'
  term: इनामी चिट

permissions:
- text: 'शोध, अभिलेखन या सांख्यिकी के लिए ज़रूरी निजी डेटा की प्रोसेसिंग को छूट है, बशर्ते तय मानक निभें: प्रोसेसिंग
    वैध और उसी काम के लिए हो, डेटा ज़रूरत भर और ज़रूरत या कानून की अवधि तक ही रहे, उसे सही रखने का उचित प्रयास हो,
    उचित सुरक्षा हो और संस्था जवाबदेह रहे।'
  rules:
  - dpdp-rules-3-1
  - dpdp-rules-3-2
  - dpdp-rules-3-3
  - dpdp-rules-6-1
  - dpdp-rules-6-2
  - dpdp-rules-6-3
  - dpdp-rules-6-4
  - dpdp-rules-7-1
  - dpdp-rules-7-2
  - dpdp-rules-8-1
  - dpdp-rules-9-1
  - dpdp-rules-10-1
  - dpdp-rules-10-2
  - dpdp-rules-11-1
  - dpdp-rules-13-1
  - dpdp-rules-13-2
  - dpdp-rules-13-3
  - dpdp-rules-14-1
  - dpdp-rules-14-2
  - dpdp-rules-15-1
  sources:
  - law: dpdp-rules
    article: नियम 16
    number: '16'

- text: निजता में वह दखल मना नहीं जो कानून ने तय किया हो, केवल दूसरों के अधिकारों के सम्मान या नैतिकता, सार्वजनिक
    व्यवस्था और जन कल्याण के लिए हो, और लोकतांत्रिक समाज की उचित ज़रूरत हो।
  rules:
  - udhr-12-1
  sources:
  - law: udhr
    article: अनुच्छेद 29
    number: '29'

- text: मुफ़्त दी जाने वाली या व्यक्तिगत सेवा (नौकरी) के अनुबंध में दी जाने वाली सेवा इस नियम में सेवा नहीं गिनी
    जाती।
  rules:
  - in-cpa-89-1
  sources:
  - law: in-cpa
    article: धारा 2
    number: '2'

- text: 'इन्हें छूट है: पंजीकृत चिकित्सक के अपने परिसर का बोर्ड या सूचना कि वहाँ ऐसी समस्याओं का इलाज होता है; इन
    विषयों पर सच्चे वैज्ञानिक या सामाजिक नज़रिए की किताब; तय तरीके से केवल पंजीकृत चिकित्सक को गोपनीय रूप से भेजा
    गया, या सरकार का प्रकाशित, दवा का विज्ञापन।'
  rules:
  - in-dmra-3-1
  - in-dmra-4-1
  - in-dmra-5-1
  sources:
  - law: in-dmra
    article: धारा 14
    number: '14'

- text: उस चिट या योजना को छूट है जिसे राज्य सरकार या उसकी ओर से कोई अधिकारी, राज्य सरकार के पूर्ण स्वामित्व वाली
    और केवल यही काम करने वाली कंपनी, कानून से मान्य बैंक, या इसके लिए राज्य सरकार से अधिसूचित धर्मार्थ या शिक्षण
    संस्था चलाए।
  rules:
  - in-prize-chits-3-1
  - in-prize-chits-5-1
  sources:
  - law: in-prize-chits
    article: धारा 11
    number: '11'
