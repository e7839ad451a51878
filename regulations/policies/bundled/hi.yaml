format_version: 1
id: hi
lang: hi
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. The Digital
  Personal Data Protection Rules were read in the gazette's English text, without the 2023 Act and its exemptions,
  and the duties cited apply eighteen months after their publication in November 2025, from May 2027. The Universal
  Declaration of Human Rights is not binding Indian law. ये नियम एक एआई मॉडल ने लिखे हैं और कानूनी सलाह नहीं हैं।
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
rules:
- id: dpdp-rules-3-1
  category: नोटिस और सहमति
  text: डेटा के लिए सहमति का नोटिस दूसरी शर्तों में न छिपाएँ; वह अलग से दिखे और अपने आप समझ आए।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 3
    number: '3'

- id: dpdp-rules-3-2
  category: नोटिस और सहमति
  text: सहमति माँगते समय न छिपाएँ, न गोलमोल बताएँ कि कौन-कौन सा निजी डेटा किस काम के लिए लिया जाएगा।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 3
    number: '3'

- id: dpdp-rules-3-3
  category: नोटिस और सहमति
  text: डेटा की सहमति वापस लेने का तरीका न छिपाएँ, न उसे सहमति देने से कठिन बनाएँ।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 3
    number: '3'

- id: dpdp-rules-6-1
  category: डेटा सुरक्षा और लीक
  text: संस्था लोगों का निजी डेटा एन्क्रिप्शन, मास्किंग या ऐसी ही उचित सुरक्षा के बिना न रखे।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 6
    number: '6'

- id: dpdp-rules-6-2
  category: डेटा सुरक्षा और लीक
  text: संस्था निजी डेटा वाले सिस्टम अनधिकृत लोगों के लिए खुले न छोड़े।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 6
    number: '6'

- id: dpdp-rules-6-3
  category: डेटा सुरक्षा और लीक
  text: संस्था निजी डेटा तक पहुँच की निगरानी करे और उसके लॉग एक साल रखे, जब तक कानून कुछ और न कहे।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 6
    number: '6'

- id: dpdp-rules-6-4
  category: डेटा सुरक्षा और लीक
  text: संस्था अनुबंध में सुरक्षा की शर्तें रखे बिना निजी डेटा किसी डेटा प्रोसेसर को न सौंपे।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 6
    number: '6'

- id: dpdp-rules-7-1
  category: डेटा सुरक्षा और लीक
  text: निजी डेटा में सेंध या लीक का पता चलने पर संस्था हर प्रभावित व्यक्ति को बिना देर घटना, उसका असर और बचाव साफ़
    बताए।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 7
    number: '7'

- id: dpdp-rules-7-2
  category: डेटा सुरक्षा और लीक
  text: निजी डेटा में सेंध या लीक का पता चलते ही संस्था डेटा संरक्षण बोर्ड को बताए, और पूरा ब्योरा 72 घंटे या बोर्ड
    की बढ़ाई अवधि में दे।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 7
    number: '7'

- id: dpdp-rules-8-1
  category: डेटा भंडारण और हस्तांतरण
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
  text: 'संस्था 18 साल से छोटे बच्चे का डेटा माता-पिता की सत्यापन योग्य सहमति के बिना प्रोसेस न करे। छूट, केवल ज़रूरत
    भर: स्वास्थ्यकर्मी का इलाज; स्कूल की पढ़ाई संबंधी निगरानी; स्कूल, क्रेच या उनके वाहन की सुरक्षा निगरानी; बच्चे
    के हित में कानूनी काम या सरकारी लाभ; ईमेल खाता; सुरक्षा के लिए लाइव लोकेशन; हानिकारक सामग्री रोकना; उम्र की
    जाँच।'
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
  text: बच्चे के डेटा पर माता-पिता की सहमति लेते समय यह जाँच न छोड़ें कि सहमति देने वाला पहचान योग्य वयस्क है।
  binds: डेटा फ़िड्यूशियरी
  sources:
  - law: dpdp-rules
    article: नियम 10
    number: '10'

- id: dpdp-rules-11-1
  category: बच्चे और दिव्यांगजन
  text: सहायता पाकर भी कानूनी फ़ैसले न ले सकने वाले दिव्यांग के डेटा पर अभिभावक की सहमति तभी मानें जब जाँच लें कि
    अभिभावक को अदालत, नामित प्राधिकारी या स्थानीय समिति ने नियुक्त किया है।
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
  category: डेटा भंडारण और हस्तांतरण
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
  category: डेटा भंडारण और हस्तांतरण
  text: केंद्र सरकार की तय शर्तें तोड़कर निजी डेटा किसी विदेशी सरकार, उसकी एजेंसी या उसके नियंत्रण वाले व्यक्ति
    या संस्था को न दें।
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
  category: निजता और मानव गरिमा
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
  category: निजता और मानव गरिमा
  text: किसी को बदनाम करने के लिए उसकी इज़्ज़त और साख पर हमला न करें।
  binds: सभी
  sources:
  - law: udhr
    article: अनुच्छेद 12
    number: '12'
