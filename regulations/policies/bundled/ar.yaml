format_version: 1
id: ar
lang: ar
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. The Anti-Cyber
  Crime Law was read in an unofficial copy, and its offences against public order, religious values and morals are
  left out. The data protection rules come from the Implementing Regulation alone, not from the Personal Data Protection
  Law itself, which has further exceptions, and they do not apply to personal or family use. كتب هذه القواعد نموذج
  ذكاء اصطناعي، وهي ليست استشارة قانونية.
laws:
- id: sa-cybercrime
  title: نظام مكافحة جرائم المعلوماتية
  jurisdiction: Saudi Arabia
  version: Royal Decree M/17 of 8/3/1428 AH

- id: sa-pdpl-regulation
  title: اللائحة التنفيذية لنظام حماية البيانات الشخصية
  jurisdiction: Saudi Arabia
  version: Implementing Regulation under Royal Decree M/19 of 9/2/1443 AH, as amended by M/148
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

- id: sa-cybercrime-4-1
  category: الاحتيال والابتزاز
  text: يُحظر أخذ نقود الغير أو منقولاته أو سنداته أو توقيعه عليها، عبر وسيلة تقنية، بالخداع أو باسم مزيف أو صفة
    منتحلة، سواء انتفع الفاعل أو غيره.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة الرابعة
    number: '4'

- id: sa-cybercrime-4-2
  category: الاحتيال والابتزاز
  text: يُحظر النفاذ إلى بيانات الحسابات المصرفية أو الائتمان أو ملكية الأوراق المالية طلبًا لمعلومات أو مال أو
    خدمات، ما لم يوجد سند نظامي صحيح.
  binds: كل شخص
  sources:
  - law: sa-cybercrime
    article: المادة الرابعة
    number: '4'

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

- id: sa-pdpl-regulation-27-1
  category: جمع البيانات وحمايتها
  text: لا يجوز لجهة التحكم كشف البيانات الائتمانية لشخص دون موافقته وإبلاغه بطلب الكشف، إلا حيث يسمح نظام المعلومات
    الائتمانية.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة السابعة والعشرون
    number: '27'

- id: sa-pdpl-regulation-28-1
  category: التسويق والدعاية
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
  category: التسويق والدعاية
  text: على جهة التحكم إتاحة إلغاء الاشتراك في رسائلها الدعائية أو التوعوية مجانًا وبسهولة لا تقل عن سهولة الاشتراك،
    والكفّ عن الإرسال حال طلبه.
  binds: جهات التحكم
  sources:
  - law: sa-pdpl-regulation
    article: المادة الثامنة والعشرون
    number: '28'

- id: sa-pdpl-regulation-29-1
  category: التسويق والدعاية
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
