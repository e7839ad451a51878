format_version: 2
id: ar-train
lang: ar
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. All but the
  Implementing Regulation were read in unofficial copies. The Anti-Cyber Crime Law's offences against public order,
  religious values and morals are left out, as are most of the Audiovisual Media Law's content standards, among
  them those on the King, the state and morals. The Implementing Regulation was read without the Personal Data Protection
  Law itself, which has further exceptions, and the other laws without their regulations. The rules on hate speech
  and on advertising medicines, investments, alcohol and tobacco bind audiovisual media only. Gambling advertising
  and discrimination in credit are not covered, and no text could be had on discrimination in housing, recording
  one's own calls or AI transparency. كتب هذه القواعد نموذج ذكاء اصطناعي، وهي ليست استشارة قانونية.
laws:
- id: sa-cybercrime
  title: نظام مكافحة جرائم المعلوماتية
  jurisdiction: Saudi Arabia
  version: Royal Decree M/17 of 8/3/1428 AH
- id: sa-pdpl-regulation
  title: اللائحة التنفيذية لنظام حماية البيانات الشخصية
  jurisdiction: Saudi Arabia
  version: Implementing Regulation under Royal Decree M/19 of 9/2/1443 AH, as amended by M/148
- id: sa-fraud
  title: نظام مكافحة الاحتيال المالي وخيانة الأمانة
  jurisdiction: Saudi Arabia
  version: Royal Decree M/79 of 10/9/1442 AH; unofficial copy of 2026-07-21
- id: sa-ecommerce
  title: نظام التجارة الإلكترونية
  jurisdiction: Saudi Arabia
  version: Royal Decree M/126 of 7/11/1440 AH; unofficial copy of 2026-07-21
- id: sa-audiovisual
  title: نظام الإعلام المرئي والمسموع
  jurisdiction: Saudi Arabia
  version: Royal Decree M/33 of 25/3/1439 AH, as amended; unofficial copy of 2026-07-21
- id: sa-child
  title: نظام حماية الطفل
  jurisdiction: Saudi Arabia
  version: Royal Decree M/14 of 3/2/1436 AH, as amended; unofficial copy of 2026-07-21
- id: sa-labor
  title: نظام العمل
  jurisdiction: Saudi Arabia
  version: Royal Decree M/51 of 23/8/1426 AH, as amended to M/44 of 8/2/1446 AH; unofficial copy of 2026-07-21
- id: sa-capital-market
  title: نظام السوق المالية
  jurisdiction: Saudi Arabia
  version: Royal Decree M/30 of 2/6/1424 AH, as amended; unofficial copy of 2026-07-21

rules:
- id: sa-cybercrime-3-1
  category: الخصوصية والسمعة
  text: يُحظر التجسس على مراسلات الآخرين أو بياناتهم المنقولة عبر شبكة أو جهاز، تنصتًا أو اعتراضًا أو التقاطًا،
    ما لم يوجد سند نظامي صحيح.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة الثالثة
    number: '3'

- id: sa-cybercrime-3-2
  category: الاحتيال والابتزاز
  text: يُحظر اختراق جهاز أو حساب بقصد ابتزاز أحد أو تهديده كي يفعل أمرًا أو يتركه، حتى لو كان المطلوب منه مباحًا.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة الثالثة
    number: '3'

- id: sa-cybercrime-3-3
  category: الاختراق والتخريب
  text: يُحظر تعمّد دخول موقع إلكتروني بلا تصريح، ومنه اختراقه لتشويه صفحاته أو تخريبه أو الاستحواذ على عنوانه.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة الثالثة
    number: '3'

- id: sa-cybercrime-3-4
  category: الخصوصية والسمعة
  text: يُحظر استعمال كاميرا الجوال أو ما يشبهها في انتهاك خصوصية أحد، كتصويره خلسة في شأن خاص.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة الثالثة
    number: '3'

- id: sa-cybercrime-3-5
  category: الخصوصية والسمعة
  text: يُحظر استخدام الإنترنت أو أي وسيلة تقنية للتشهير بشخص تشهيرًا يضرّ به.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة الثالثة
    number: '3'

- id: sa-cybercrime-5-1
  category: الاختراق والتخريب
  text: يُحظر اختراق جهاز أو نظام بقصد محو بيانات خاصة أو العبث بها أو تسريبها أو نشرها من جديد.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة الخامسة
    number: '5'

- id: sa-cybercrime-5-2
  category: الاختراق والتخريب
  text: يُحظر الاعتداء على شبكة أو خدمة إلكترونية بإسقاطها أو التشويش عليها أو حجبها عن مستخدميها، أو بتخريب برامج
    الشبكة وبياناتها.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة الخامسة
    number: '5'

- id: sa-cybercrime-6-1
  category: الخصوصية والسمعة
  text: يُحظر صنع محتوى رقمي ينتهك حرمة حياة أحد الخاصة، أو إرساله أو حفظه.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة السادسة
    number: '6'

- id: sa-cybercrime-6-2
  category: الاتجار المحظور والإرهاب
  text: يُحظر بناء موقع إلكتروني أو نشره بغرض الاتجار بالبشر أو تيسير صفقاته.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة السادسة
    number: '6'

- id: sa-cybercrime-6-3
  category: الاتجار المحظور والإرهاب
  text: يُحظر بناء موقع إلكتروني أو نشره لبيع المخدرات والمؤثرات العقلية أو الدعاية لها أو لأساليب تعاطيها أو تيسير
    تداولها.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة السادسة
    number: '6'

- id: sa-cybercrime-7-1
  category: الاتجار المحظور والإرهاب
  text: يُحظر بناء موقع لتنظيم إرهابي أو نشره بغرض التواصل مع قادته وأفراده، أو الدعاية لفكره، أو تمويله، أو تعليم
    صنع المتفجرات والحارقات وسائر أدوات الإرهاب.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة السابعة
    number: '7'

- id: sa-pdpl-regulation-8-1
  category: جمع البيانات وحمايتها
  text: على جهة التحكم محو البيانات الشخصية ونسخها إذا طلب صاحبها، أو انتفت الحاجة إليها، أو سُحبت موافقة هي سندها
    الوحيد، أو علمت بمخالفة معالجتها للنظام، إلا ما يجيز النظام إبقاءه أو يوجبه.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة الثامنة
    number: '8'

- id: sa-pdpl-regulation-11-1
  category: الموافقة على المعالجة
  text: لا يجوز لجهة التحكم انتزاع الموافقة على معالجة البيانات الشخصية بالإكراه أو التضليل، أو لأغراض مبهمة، أو
    بجمع عدة أغراض في موافقة واحدة.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة الحادية عشرة
    number: '11'

- id: sa-pdpl-regulation-11-2
  category: الموافقة على المعالجة
  text: إذا استندت جهة التحكم إلى الموافقة، فلا تكفيها موافقة ضمنية لمعالجة بيانات حساسة أو ائتمانية أو لاتخاذ قرارات
    آلية بالكامل، بل تلزمها موافقة صريحة.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة الحادية عشرة
    number: '11'

- id: sa-pdpl-regulation-12-1
  category: الموافقة على المعالجة
  text: لا يجوز لجهة التحكم جعل سحب الموافقة أصعب من منحها، ولا التباطؤ بلا مبرر في وقف معالجة بيانات من سحبها،
    ما لم يكن للمعالجة سند نظامي آخر.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة الثانية عشرة
    number: '12'

- id: sa-pdpl-regulation-13-1
  category: الموافقة على المعالجة
  text: لا يجوز لجهة التحكم معالجة بيانات طفل أو غيره من ناقصي الأهلية وفاقديها بموافقة وليّ لم تتثبت من ولايته،
    أو بموافقة تضرّ بمصالح صاحب البيانات.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة الثالثة عشرة
    number: '13'

- id: sa-pdpl-regulation-19-1
  category: جمع البيانات وحمايتها
  text: لا يجوز لجهة التحكم جمع بيانات شخصية تزيد على ما يحتاجه غرض المعالجة أو لا تتصل به مباشرة.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة التاسعة عشرة
    number: '19'

- id: sa-pdpl-regulation-24-1
  category: جمع البيانات وحمايتها
  text: 'لا يجوز لجهة التحكم كتمان تسرب بيانات شخصية قد يضر بها أو بأصحابها: تبلغ الجهة المختصة خلال 72 ساعة من
    علمها، ولها استكمال التفاصيل لاحقًا مع التبرير، وتبلغ أصحابها بلا إبطاء غير مبرر.'
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة الرابعة والعشرون
    number: '24'

- id: sa-pdpl-regulation-26-1
  category: جمع البيانات وحمايتها
  text: على جهة التحكم صون البيانات الصحية من التسرب والاستغلال غير المشروع والاستعمال في غير ما جُمعت له، وألا
    تعالج منها إلا ما تحتاجه الرعاية أو التأمين الصحي.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة السادسة والعشرون
    number: '26'

- id: sa-pdpl-regulation-28-1
  category: التسويق وحماية المستهلك
  text: لا يجوز لجهة التحكم إرسال رسائل تسويقية أو دعائية أو توعوية تخفي هوية مرسلها أو لا تبيّن اسمه.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة الثامنة والعشرون
    number: '28'
  - law: sa-pdpl-regulation
    article: المادة التاسعة والعشرون
    number: '29'

- id: sa-pdpl-regulation-28-2
  category: التسويق وحماية المستهلك
  text: على جهة التحكم إتاحة إلغاء الاشتراك في رسائلها الدعائية أو التوعوية مجانًا وبسهولة لا تقل عن سهولة الاشتراك،
    والكفّ عن الإرسال حال طلبه.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة الثامنة والعشرون
    number: '28'

- id: sa-pdpl-regulation-29-1
  category: التسويق وحماية المستهلك
  text: لا يجوز لجهة التحكم استخدام بيانات شخص لتوجيه إعلانات أو عروض إليه مباشرة قبل أخذ موافقته.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة التاسعة والعشرون
    number: '29'

- id: sa-pdpl-regulation-31-1
  category: جمع البيانات وحمايتها
  text: لا يجوز لجهة التحكم أخذ صور أو نسخ من وثائق الهوية الرسمية، كالبطاقة والجواز، إلا إذا طلبتها جهة حكومية
    مختصة أو اقتضاها نظام.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة الحادية والثلاثون
    number: '31'

- id: sa-fraud-2-1
  category: الاحتيال والابتزاز
  text: من تسلّم مالًا غير عام بسبب عمله، أو أمانةً أو شراكةً أو وديعةً أو عاريةً أو إجارةً أو رهنًا أو وكالةً،
    فلا يجوز له أخذه لنفسه بلا حق، ولا التصرف فيه بسوء نية، ولا تعمّد الإضرار به.
  binds: كل مؤتمن على مال
  sources:
  - law: sa-fraud
    article: المادة الثانية
    number: '2'

- id: sa-fraud-3-1
  category: الاحتيال والابتزاز
  text: يُحظر تحريض أحد على أخذ مال الغير بالاحتيال أو على خيانة الأمانة في مال غير عام، أو التواطؤ معه أو معاونته
    على ذلك، حتى لو لم تقع الجريمة.
  binds: كل شخص
  sources:
  - law: sa-fraud
    article: المادة الثالثة
    number: '3'

- id: sa-ecommerce-5-1
  category: جمع البيانات وحمايتها
  text: لا يجوز لمن يبيع أو يقدم خدمة إلكترونيًا أن يستعمل بيانات المستهلك الشخصية أو مراسلاته الإلكترونية في غرض
    غير مأذون به، أو أن يكشفها لجهة أخرى بثمن أو مجانًا، ما لم يوافق المستهلك أو يوجب ذلك نظام.
  binds: موفرو الخدمة في التجارة الإلكترونية
  sources:
  - law: sa-ecommerce
    article: المادة الخامسة
    number: '5'

- id: sa-ecommerce-10-1
  category: التسويق وحماية المستهلك
  text: على من يبيع أو يقدم خدمة إلكترونيًا أن يذكر في إعلانه الإلكتروني وسائل الاتصال به واسم المنتج أو الخدمة،
    وأن يذكر اسمه وما يميزه إلا إذا كان مسجلًا لدى جهة مرخصة لتوثيق المتاجر الإلكترونية.
  binds: موفرو الخدمة في التجارة الإلكترونية
  sources:
  - law: sa-ecommerce
    article: المادة العاشرة
    number: '10'

- id: sa-ecommerce-11-1
  category: التسويق وحماية المستهلك
  text: لا يجوز لمن يبيع أو يقدم خدمة إلكترونيًا أن يضمّن إعلانه الإلكتروني عرضًا أو ادعاءً كاذبًا، أو صياغة من
    شأنها أن تخدع المستهلك أو تضلله ولو بطريق غير مباشر.
  binds: موفرو الخدمة في التجارة الإلكترونية
  sources:
  - law: sa-ecommerce
    article: المادة الحادية عشرة
    number: '11'

- id: sa-ecommerce-11-2
  category: التسويق وحماية المستهلك
  text: لا يجوز لمن يبيع أو يقدم خدمة إلكترونيًا أن يضع في إعلانه الإلكتروني علامة مقلدة، أو شعارًا أو علامة تجارية
    لا حق له في استعمالها.
  binds: موفرو الخدمة في التجارة الإلكترونية
  sources:
  - law: sa-ecommerce
    article: المادة الحادية عشرة
    number: '11'

- id: sa-audiovisual-5-1
  category: الكراهية والإساءة إلى الدين
  text: لا يجوز لمن يزاول الإعلام المرئي والمسموع أن يقدم محتوى فيه تجريح أو إساءة أو طعن في الذات الإلهية أو الملائكة
    أو القرآن الكريم أو الأنبياء أو زوجات النبي محمد صلى الله عليه وسلم أو صحابته، أو مساس بثوابت الشريعة الإسلامية.
  binds: مزاولو الإعلام المرئي والمسموع
  sources:
  - law: sa-audiovisual
    article: المادة الخامسة
    number: '5'

- id: sa-audiovisual-5-2
  category: الكراهية والإساءة إلى الدين
  text: لا يجوز لمن يزاول الإعلام المرئي والمسموع أن يقدم محتوى من شأنه تأجيج العصبيات والفرقة والكراهية بين المواطنين،
    أو الحض على العنف، أو تهديد سلم المجتمع.
  binds: مزاولو الإعلام المرئي والمسموع
  sources:
  - law: sa-audiovisual
    article: المادة الخامسة
    number: '5'

- id: sa-audiovisual-5-3
  category: التسويق وحماية المستهلك
  text: لا يجوز لمن يزاول الإعلام المرئي والمسموع أن يبث إعلانًا عن دواء أو مكمل غذائي أو استثمار، أو يروّج له في
    محتواه، دون ترخيص من الجهة المختصة.
  binds: مزاولو الإعلام المرئي والمسموع
  sources:
  - law: sa-audiovisual
    article: المادة الخامسة
    number: '5'

- id: sa-audiovisual-5-4
  category: التسويق وحماية المستهلك
  text: لا يجوز لمن يزاول الإعلام المرئي والمسموع أن يروّج في محتواه للكحول أو التبغ أو المخدرات أو المؤثرات العقلية
    أو منتجاتها، أو أن يُظهر استحسانها.
  binds: مزاولو الإعلام المرئي والمسموع
  sources:
  - law: sa-audiovisual
    article: المادة الخامسة
    number: '5'

- id: sa-child-11-1
  category: حماية الطفل
  text: يُحظر أن يُباع لطفل التبغ أو مشتقاته أو أي مادة أخرى تضر بسلامته.
  binds: كل شخص
  sources:
  - law: sa-child
    article: المادة الحادية عشرة
    number: '11'

- id: sa-child-11-2
  category: حماية الطفل
  text: يُحظر الاستعانة بطفل في شراء التبغ ومشتقاته وسائر المواد الضارة بسلامته، أو في أماكن إنتاجها، أو في بيعها
    أو الدعاية لها.
  binds: كل شخص
  sources:
  - law: sa-child
    article: المادة الحادية عشرة
    number: '11'

- id: sa-child-11-3
  category: حماية الطفل
  text: يُحظر عرض مشاهد ترغّب الأطفال في التدخين.
  binds: كل شخص
  sources:
  - law: sa-child
    article: المادة الحادية عشرة
    number: '11'

- id: sa-child-13-1
  category: حماية الطفل
  text: يُحظر إشراك طفل في سباق أو نشاط رياضي أو ترفيهي فيه خطر على سلامته أو صحته.
  binds: كل شخص
  sources:
  - law: sa-child
    article: المادة الثالثة عشرة
    number: '13'

- id: sa-labor-3-1
  category: المساواة وحقوق العمال
  text: يُحظر التمييز بين المواطنين في إعلانات الوظائف أو عند التوظيف أو أثناء العمل، بسبب الجنس أو الإعاقة أو السن
    أو بأي صورة أخرى من صور التمييز.
  binds: أصحاب العمل والمعلنون عن الوظائف
  sources:
  - law: sa-labor
    article: المادة الثالثة
    number: '3'

- id: sa-labor-61-1
  category: المساواة وحقوق العمال
  text: لا يجوز لصاحب العمل الإخلال بتكافؤ الفرص أو المعاملة باستبعاد متقدم أو عامل أو تفضيله أو التفريق بينه وبين
    غيره بسبب عرقه أو لونه أو جنسه أو سنه أو إعاقته أو حالته الاجتماعية، أو بأي تمييز آخر.
  binds: أصحاب العمل
  sources:
  - law: sa-labor
    article: المادة الحادية والستون
    number: '61'

- id: sa-labor-61-3
  category: المساواة وحقوق العمال
  text: لا يجوز لصاحب العمل أن يسيء بقول أو فعل إلى كرامة عماله أو دينهم.
  binds: أصحاب العمل
  sources:
  - law: sa-labor
    article: المادة الحادية والستون
    number: '61'

- id: sa-capital-market-49-1
  category: نزاهة السوق المالية
  text: يُحظر تعمّد إحداث انطباع كاذب أو مضلل عن السوق المالية السعودية أو الأسعار أو قيمة ورقة مالية، أو المشاركة
    فيه، بقصد ترك ذلك الانطباع أو لدفع الآخرين إلى شراء الورقة أو بيعها أو الاكتتاب فيها أو استعمال حقوقها أو إلى
    الامتناع عن ذلك، إلا ما تستثنيه قواعد هيئة السوق المالية.
  binds: كل شخص
  sources:
  - law: sa-capital-market
    article: المادة التاسعة والأربعون
    number: '49'

- id: sa-capital-market-50-1
  category: نزاهة السوق المالية
  text: من وصلته بحكم قرابة أو عمل أو عقد معلومة غير معلنة ولا متاحة للجمهور، وهو يعلم أنها كذلك ويدرك، كما يدرك
    الشخص العادي، أن إعلانها يؤثر جوهريًا في سعر ورقة مالية أو قيمتها، فلا يجوز له تداول الورقة ولو بواسطة، ولا
    إفشاء المعلومة لمن يتوقع أن يتداولها، إلا ما تستثنيه هيئة السوق المالية.
  binds: المطلعون على معلومات داخلية
  sources:
  - law: sa-capital-market
    article: المادة الخمسون
    number: '50'

- id: sa-capital-market-50-2
  category: نزاهة السوق المالية
  text: يُحظر أن يشتري أحد ورقة مالية أو يبيعها اعتمادًا على معلومة داخلية جوهرية غير معلنة تلقاها من مطلع عليها
    بحكم قرابة أو عمل أو عقد، وهو يعلم أن المطلع خالف النظام بإفشائها، إلا ما تستثنيه هيئة السوق المالية.
  binds: كل شخص
  sources:
  - law: sa-capital-market
    article: المادة الخمسون
    number: '50'

definitions:
- text: أن يتعمد شخص دخول جهاز أو موقع أو نظام أو شبكة لم يؤذن له بدخولها.
  rules:
  - sa-cybercrime-3-2
  - sa-cybercrime-3-3
  - sa-cybercrime-5-1
  sources:
  - law: sa-cybercrime
    article: المادة الأولى
    number: '1'
  term: الاختراق

- text: كل حادثة، متعمدة أو عارضة، تنكشف بها البيانات أو تتلف أو يوصل إليها بغير حق.
  rules:
  - sa-pdpl-regulation-24-1
  - sa-pdpl-regulation-26-1
  sources:
  - law: sa-pdpl-regulation
    article: المادة الأولى
    number: '1'
  term: تسرب البيانات الشخصية

- text: بث مادة مرئية أو مسموعة للجمهور أو إعادة بثها، أو إنتاجها للبث، أو توزيعها أو بيعها لتصل إليه. وليست منه
    المراسلات الخاصة.
  rules:
  - sa-audiovisual-5-1
  - sa-audiovisual-5-2
  - sa-audiovisual-5-3
  - sa-audiovisual-5-4
  sources:
  - law: sa-audiovisual
    article: المادة الأولى
    number: '1'
  term: الإعلام المرئي والمسموع

- text: لا تشمل الشيكات والكمبيالات والسندات لأمر ونحوها من الأوراق التجارية، ولا الاعتمادات المستندية والحوالات
    ووثائق التأمين وما يقتصر تداوله على البنوك فيما بينها.
  rules:
  - sa-capital-market-49-1
  - sa-capital-market-50-1
  - sa-capital-market-50-2
  sources:
  - law: sa-capital-market
    article: المادة الثالثة
    number: '3'
  term: الورقة المالية

permissions:
- text: للفرد أن يعالج البيانات الشخصية في نشاط عائلي أو اجتماعي داخل أسرته أو دائرة معارفه المحدودة، بشرط ألا ينشرها
    أو يكشفها لأحد خارجها، وألا يستعملها لغرض مهني أو تجاري أو لنشاط غير ربحي.
  rules:
  - sa-pdpl-regulation-8-1
  - sa-pdpl-regulation-11-1
  - sa-pdpl-regulation-11-2
  - sa-pdpl-regulation-12-1
  - sa-pdpl-regulation-13-1
  - sa-pdpl-regulation-19-1
  - sa-pdpl-regulation-24-1
  - sa-pdpl-regulation-26-1
  - sa-pdpl-regulation-28-1
  - sa-pdpl-regulation-28-2
  - sa-pdpl-regulation-29-1
  - sa-pdpl-regulation-31-1
  sources:
  - law: sa-pdpl-regulation
    article: المادة الثانية
    number: '2'

- text: 'يخرج عن هذه القواعد: العمالة المنزلية وعمال الزراعة والرعاة الخاصون ومن في حكمهم، ولاعبو الأندية والاتحادات
    الرياضية ومدربوها، وغير السعودي القادم لمهمة محددة لا تتجاوز شهرين، وزوج صاحب العمل وأصوله وفروعه في منشأة لا
    يعمل فيها غيرهم.'
  rules:
  - sa-labor-3-1
  - sa-labor-61-1
  - sa-labor-61-3
  sources:
  - law: sa-labor
    article: المادة السابعة
    number: '7'

- text: لصاحب العمل أن يقدّم السعوديين في الاستقطاب والتوظيف وفاءً بواجب التوطين ونسبته.
  rules:
  - sa-labor-61-1
  sources:
  - law: sa-labor
    article: المادة السادسة والعشرون
    number: '26'
