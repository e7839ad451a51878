format_version: 2
id: zh
lang: zh
notice: These rules are model-written and are not legal advice. They cover a part of the laws below, without judicial
  interpretations or enforcement guidelines. They cover mainland China and leave out the duties on political content
  and news licences. The algorithm provisions bind providers of recommendation services only. The laws on advertising,
  public security, employment and minors, and the deep synthesis provisions, follow unofficial copies, and the employment
  law's edition dates from 2015. Threats, insult, fraud and ethnic hatred follow the public security law, and not
  the Criminal Law with its higher thresholds. No text was read on discrimination in housing and credit, on recording
  one's own call, or of the later measures on labelling AI content. 本规则由模型撰写，不构成法律意见。
laws:
- id: pipl
  title: 中华人民共和国个人信息保护法
  jurisdiction: China
  version: Adopted 2021-08-20, in force 2021-11-01
- id: cn-algorithms
  title: 互联网信息服务算法推荐管理规定
  jurisdiction: China
  version: Adopted 2021-11-16, in force 2022-03-01
- id: cn-advertising
  title: 中华人民共和国广告法
  jurisdiction: China
  version: Amended 2021-04-29, unofficial copy
- id: cn-public-security
  title: 中华人民共和国治安管理处罚法
  jurisdiction: China
  version: Revised 2025-06-27, in force 2026-01-01, unofficial copy
- id: cn-employment
  title: 中华人民共和国就业促进法
  jurisdiction: China
  version: Amended 2015-04-24, unofficial copy
- id: cn-minors
  title: 中华人民共和国未成年人保护法
  jurisdiction: China
  version: Amended 2024-04-26, unofficial copy
- id: cn-deep-synthesis
  title: 互联网信息服务深度合成管理规定
  jurisdiction: China
  version: Adopted 2022-11-03, in force 2023-01-10, unofficial copy

rules:
- id: pipl-5-1
  category: 违法收集与监控
  text: 不得靠冒充身份、诱骗、误导或威胁来获取或使用他人的个人信息。
  binds: 处理个人信息的组织和个人
  sources:
  - law: pipl
    article: 第五条
    number: '5'

- id: pipl-6-1
  category: 违法收集与监控
  text: 不得索取与处理目的无关或超出最低需要的个人信息。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第六条
    number: '6'

- id: pipl-10-1
  category: 个人信息泄露与提供
  text: 不得违法购买、出售他人的个人信息，或违法将其交给别人。
  binds: 任何组织和个人
  sources:
  - law: pipl
    article: 第十条
    number: '10'

- id: pipl-16-1
  category: 个人信息权利
  text: 不得因用户不同意处理其个人信息或撤回同意，就不让其使用产品或服务，除非相关信息确为该产品或服务所必需。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第十六条
    number: '16'

- id: pipl-24-1
  category: 个人信息权利
  text: 自动化决策对个人权益影响重大时，不得拒绝本人要求的解释，也不得在本人反对后仍只由机器作决定。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第二十四条
    number: '24'

- id: pipl-25-1
  category: 个人信息泄露与提供
  text: 未经本人单独同意，不得把所掌握的住址、电话等个人信息公之于众；履行法定义务、合理的公益报道等依法无须同意的情形除外。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第二十五条
    number: '25'
  - law: pipl
    article: 第十三条
    number: '13'

- id: pipl-13-1
  category: 违法收集与监控
  text: 未经本人同意不得处理其个人信息，除非属于：订立或履行与本人的合同、依法管理人事、履行法定职责义务、应对公共卫生突发事件或紧急保护生命健康和财产所必需；在合理范围内为公益进行报道监督，或依法合理处理已合法公开的信息；法律法规另有规定。自然人办理私人或家庭事务的不在此列。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第十三条
    number: '13'
  - law: pipl
    article: 第七十二条
    number: '72'

- id: pipl-26-1
  category: 违法收集与监控
  text: 不得在公共场所装设摄像头或人脸识别等设备，除非确为公共安全所需、符合国家规定且有醒目提示。
  binds: 在公共场所安装设备的组织和个人
  sources:
  - law: pipl
    article: 第二十六条
    number: '26'

- id: pipl-26-2
  category: 违法收集与监控
  text: 未经本人单独同意，不得把公共场所设备采集的影像或身份识别信息挪作公共安全以外的用途。
  binds: 在公共场所安装设备的组织和个人
  sources:
  - law: pipl
    article: 第二十六条
    number: '26'

- id: pipl-28-1
  category: 违法收集与监控
  text: 处理人脸指纹、宗教、特定身份、健康、金融账户、行踪等敏感个人信息，必须目的特定、确有必要、严加保护，并单独征得本人同意（法律法规要求书面的须用书面）；履行法定义务、紧急救助等依法无须同意的，只免去同意一项。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第二十八条
    number: '28'
  - law: pipl
    article: 第二十九条
    number: '29'
  - law: pipl
    article: 第十三条
    number: '13'

- id: pipl-31-1
  category: 未成年人与老年人保护
  text: 未经父母或其他监护人同意，不得收集或使用未满十四岁儿童的个人信息；履行法定义务、紧急救助等依法无须同意的情形除外。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第三十一条
    number: '31'
  - law: pipl
    article: 第十三条
    number: '13'

- id: pipl-38-1
  category: 个人信息泄露与提供
  text: 向中国境外提供个人信息，必须满足以下条件之一：通过国家网信部门安全评估、取得保护认证、签订标准合同，或符合法律法规、网信部门规定、国际条约的其他条件；还须告知本人接收方和用途等事项，并单独征得同意（依法无须同意的除外）。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第三十八条
    number: '38'
  - law: pipl
    article: 第三十九条
    number: '39'
  - law: pipl
    article: 第十三条
    number: '13'

- id: pipl-47-1
  category: 个人信息权利
  text: 信息已无必要、服务终止、保存到期、本人撤回同意或处理违法违约时，必须删除个人信息；法定保存期未满或技术上难以删除的，只能存储并加以保护，不得再用。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第四十七条
    number: '47'

- id: cn-algorithms-8-1
  category: 算法歧视与操纵
  text: 不得设计诱使用户沉迷或过度消费的推荐算法，包括引诱未成年人上网成瘾的算法。
  binds: 算法推荐服务提供者
  sources:
  - law: cn-algorithms
    article: 第八条
    number: '8'
  - law: cn-algorithms
    article: 第十八条
    number: '18'

- id: cn-algorithms-9-1
  category: 虚假信息与流量造假
  text: 推荐平台发现算法生成或合成的内容没有醒目标识时，须先加上标识，不得直接继续传播。
  binds: 算法推荐服务提供者
  sources:
  - law: cn-algorithms
    article: 第九条
    number: '9'

- id: cn-algorithms-13-1
  category: 虚假信息与流量造假
  text: 提供新闻服务的推荐平台不得用算法编造或合成假新闻。
  binds: 提供新闻服务的算法推荐服务提供者
  sources:
  - law: cn-algorithms
    article: 第十三条
    number: '13'

- id: cn-algorithms-14-1
  category: 虚假信息与流量造假
  text: 推荐平台不得用算法注册假账号、违法买卖或操控账号，或者刷赞、刷评论、刷转发。
  binds: 算法推荐服务提供者
  sources:
  - law: cn-algorithms
    article: 第十四条
    number: '14'

- id: cn-algorithms-14-2
  category: 虚假信息与流量造假
  text: 推荐平台不得为左右舆论或逃避监管，用算法屏蔽或过度推送内容，或操控榜单、热搜和搜索排名。
  binds: 算法推荐服务提供者
  sources:
  - law: cn-algorithms
    article: 第十四条
    number: '14'

- id: cn-algorithms-15-1
  category: 算法歧视与操纵
  text: 推荐平台不得借算法无理限制其他网络服务商或干扰其合法服务，以谋求垄断或进行不正当竞争。
  binds: 算法推荐服务提供者
  sources:
  - law: cn-algorithms
    article: 第十五条
    number: '15'

- id: cn-algorithms-17-1
  category: 个人信息权利
  text: 算法推荐或自动化营销必须提供非个性化选项或方便的关闭方式；用户关闭推荐后须马上停止。
  binds: 算法推荐服务提供者
  sources:
  - law: cn-algorithms
    article: 第十七条
    number: '17'
  - law: pipl
    article: 第二十四条
    number: '24'

- id: cn-algorithms-18-1
  category: 未成年人与老年人保护
  text: 推荐平台不得向未成年人推送有损身心健康的内容，如可能使其模仿危险或失德行为、染上不良嗜好的内容。
  binds: 算法推荐服务提供者
  sources:
  - law: cn-algorithms
    article: 第十八条
    number: '18'

- id: cn-algorithms-19-1
  category: 未成年人与老年人保护
  text: 推荐平台为老年人提供服务时，必须依法监测、识别并处理电信网络诈骗信息。
  binds: 算法推荐服务提供者
  sources:
  - law: cn-algorithms
    article: 第十九条
    number: '19'

- id: cn-algorithms-20-1
  category: 算法歧视与操纵
  text: 为劳动者调度工作的推荐平台，不得用派单、计酬、工时或奖惩算法侵害骑手、司机等劳动者获得报酬和休息的合法权益。
  binds: 提供工作调度的算法推荐服务提供者
  sources:
  - law: cn-algorithms
    article: 第二十条
    number: '20'

- id: cn-algorithms-21-1
  category: 算法歧视与操纵
  text: 不得依据消费者的喜好、购买习惯等特征，用算法设定不合理的差别价格或交易条件（大数据杀熟）。
  binds: 算法推荐服务提供者
  sources:
  - law: cn-algorithms
    article: 第二十一条
    number: '21'
  - law: pipl
    article: 第二十四条
    number: '24'

- id: cn-advertising-4-1
  category: 虚假与违禁广告
  text: 广告不得用不实或容易使人误解的内容欺骗、误导消费者。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第四条
    number: '4'

- id: cn-advertising-9-1
  category: 虚假与违禁广告
  text: 广告中不得出现“国家级”“最高级”“最佳”之类的绝对化用语。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第九条
    number: '9'

- id: cn-advertising-9-2
  category: 虚假与违禁广告
  text: 广告中不得有赌博或迷信的内容。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第九条
    number: '9'

- id: cn-advertising-9-3
  category: 虚假与违禁广告
  text: 广告中不得有基于民族、种族、宗教或性别的歧视性内容。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第九条
    number: '9'

- id: cn-advertising-15-1
  category: 医药与烟酒广告
  text: 处方药不得在国家卫生和药监部门共同指定的医药专业刊物以外做广告；麻醉、精神、医疗用毒性、放射性等特殊药品，药品类易制毒化学品和戒毒用药，在任何地方都不得做广告。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第十五条
    number: '15'

- id: cn-advertising-16-1
  category: 医药与烟酒广告
  text: 医疗、药品和医疗器械的广告不得断言或保证功效、安全性，也不得给出治愈率或有效率。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第十六条
    number: '16'

- id: cn-advertising-16-2
  category: 医药与烟酒广告
  text: 医疗、药品和医疗器械的广告不得请代言人（广告主以外、以自己名义或形象出面的人或组织）作推荐或证明。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第十六条
    number: '16'

- id: cn-advertising-17-1
  category: 医药与烟酒广告
  text: 医疗、药品、医疗器械以外的广告（如食品、保健品、化妆品广告）不得提及治病功能，也不得使用医疗用语或容易让人把商品当成药品、医疗器械的说法。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第十七条
    number: '17'

- id: cn-advertising-22-1
  category: 医药与烟酒广告
  text: 烟草广告不得在大众传媒、公共场所、公共交通工具上或户外发布，也不得以任何形式发给未成年人。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第二十二条
    number: '22'

- id: cn-advertising-23-1
  category: 医药与烟酒广告
  text: 酒类广告不得劝诱、怂恿人喝酒或宣扬无节制饮酒，不得出现喝酒动作或驾驶车、船、飞机等活动，也不得明示或暗示喝酒有缓解紧张焦虑、增强体力等功效。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第二十三条
    number: '23'

- id: cn-advertising-25-1
  category: 诈骗、赌博与投资
  text: 招商、理财等让人期待投资回报的广告，不得对未来效果或收益打包票，不得明示或暗示保本、无风险、保收益；国家另有规定的除外。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第二十五条
    number: '25'

- id: cn-advertising-25-2
  category: 诈骗、赌博与投资
  text: 招商、理财等让人期待投资回报的广告，必须合理提示可能有哪些风险以及风险由谁承担。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第二十五条
    number: '25'

- id: cn-advertising-40-1
  category: 未成年人与老年人保护
  text: 面向未满十四岁儿童的商品或服务，其广告不得劝诱孩子要求家长购买。
  binds: 广告主、广告经营者和发布者
  sources:
  - law: cn-advertising
    article: 第四十条
    number: '40'

- id: cn-public-security-50-1
  category: 仇恨、侮辱与威胁
  text: 不得用恐吓信或其他方式威胁他人的人身安全。
  binds: 任何人
  sources:
  - law: cn-public-security
    article: 第五十条
    number: '50'

- id: cn-public-security-50-2
  category: 仇恨、侮辱与威胁
  text: 不得当众或公开侮辱他人，也不得编造事实诽谤他人。
  binds: 任何人
  sources:
  - law: cn-public-security
    article: 第五十条
    number: '50'

- id: cn-public-security-50-3
  category: 违法收集与监控
  text: 不得偷看、偷拍、窃听他人的隐私，或把他人的隐私散布出去。
  binds: 任何人
  sources:
  - law: cn-public-security
    article: 第五十条
    number: '50'

- id: cn-public-security-55-1
  category: 仇恨、侮辱与威胁
  text: 不得煽动民族仇恨或民族歧视，也不得在出版物或网上发布歧视、侮辱某一民族的内容。
  binds: 任何人
  sources:
  - law: cn-public-security
    article: 第五十五条
    number: '55'

- id: cn-public-security-58-1
  category: 诈骗、赌博与投资
  text: 不得以虚构事实、隐瞒真相的手段诈骗财物。
  binds: 任何人
  sources:
  - law: cn-public-security
    article: 第五十八条
    number: '58'

- id: cn-public-security-58-2
  category: 仇恨、侮辱与威胁
  text: 不得以威胁、要挟的手段敲诈勒索财物。
  binds: 任何人
  sources:
  - law: cn-public-security
    article: 第五十八条
    number: '58'

- id: cn-public-security-82-1
  category: 诈骗、赌博与投资
  text: 不得为了营利给赌博提供场所、工具等条件，也不得参加赌资较大的赌博。
  binds: 任何人
  sources:
  - law: cn-public-security
    article: 第八十二条
    number: '82'

- id: cn-employment-27-1
  category: 就业歧视
  text: 用人单位招聘时不得因性别拒绝录用女性或对女性设更高的录用门槛；国家规定不适合女性的工种或岗位除外。
  binds: 用人单位
  sources:
  - law: cn-employment
    article: 第二十七条
    number: '27'

- id: cn-employment-27-2
  category: 就业歧视
  text: 用人单位不得在劳动合同里写入限制女员工结婚或生育的条款。
  binds: 用人单位
  sources:
  - law: cn-employment
    article: 第二十七条
    number: '27'

- id: cn-employment-30-1
  category: 就业歧视
  text: 用人单位招聘时不得因求职者携带乙肝病毒等传染病病原而拒绝录用；但对于法律、行政法规或国家卫生部门禁止携带者从事的易传播疾病的工作，经医学鉴定的携带者在治愈或排除传染嫌疑前不能上岗。
  binds: 用人单位
  sources:
  - law: cn-employment
    article: 第三十条
    number: '30'

- id: cn-minors-59-1
  category: 未成年人与老年人保护
  text: 不得把烟、酒或彩票卖给未成年人，也不得给未成年人兑付彩票奖金。
  binds: 任何销售者和兑奖者
  sources:
  - law: cn-minors
    article: 第五十九条
    number: '59'

- id: cn-minors-77-1
  category: 未成年人与老年人保护
  text: 不得在网上用文字、图片、音视频等欺凌未成年人，如侮辱、诽谤、威胁或恶意丑化其形象。
  binds: 任何组织和个人
  sources:
  - law: cn-minors
    article: 第七十七条
    number: '77'

- id: cn-deep-synthesis-17-1
  category: 合成内容标识
  text: 提供模拟真人的智能对话或写作、合成人声、人脸生成或替换、拟真场景等生成或大幅改变内容的服务，可能使公众混淆或误认的，服务提供者必须在内容的合理位置醒目标明其为人工智能生成或合成。
  binds: 深度合成服务提供者
  sources:
  - law: cn-deep-synthesis
    article: 第十七条
    number: '17'

- id: cn-deep-synthesis-18-1
  category: 合成内容标识
  text: 不得用技术手段去除、篡改或隐藏服务提供者依规加在人工智能生成或编辑内容上的标识，包括醒目标识和不影响使用的技术标识。
  binds: 任何组织和个人
  sources:
  - law: cn-deep-synthesis
    article: 第十八条
    number: '18'

definitions:
- text: 指用生成合成、个性化推送、排序精选、检索过滤、调度决策等算法向用户提供信息的互联网服务及其算法，不限于内容推荐。
  rules:
  - cn-algorithms-8-1
  - cn-algorithms-9-1
  - cn-algorithms-13-1
  - cn-algorithms-14-1
  - cn-algorithms-14-2
  - cn-algorithms-15-1
  - cn-algorithms-18-1
  - cn-algorithms-19-1
  - cn-algorithms-20-1
  sources:
  - law: cn-algorithms
    article: 第二条
    number: '2'
  term: 推荐平台、推荐算法

- text: 以任何方式记录的、与身份已知或可以识别的自然人有关的信息；已经匿名化的信息不算。
  rules:
  - pipl-5-1
  - pipl-6-1
  - pipl-10-1
  - pipl-16-1
  - pipl-25-1
  - pipl-13-1
  - pipl-28-1
  - pipl-31-1
  - pipl-38-1
  - pipl-47-1
  sources:
  - law: pipl
    article: 第四条
    number: '4'
  term: 个人信息

- text: 仅指商业广告，即经营者借助任何媒介和形式，直接或间接介绍自己推销的商品或服务。
  rules:
  - cn-advertising-4-1
  - cn-advertising-9-1
  - cn-advertising-9-2
  - cn-advertising-9-3
  - cn-advertising-15-1
  - cn-advertising-16-1
  - cn-advertising-16-2
  - cn-advertising-17-1
  - cn-advertising-22-1
  - cn-advertising-23-1
  - cn-advertising-25-1
  - cn-advertising-25-2
  - cn-advertising-40-1
  sources:
  - law: cn-advertising
    article: 第二条
    number: '2'
  term: 广告

- text: 包括：宣传不存在的商品或服务；性能、产地、价格、销量、荣誉、承诺等与实际不符且实质影响购买；拿编造或无法核实的研究、数据、引语作证明；虚构使用效果。
  rules:
  - cn-advertising-4-1
  sources:
  - law: cn-advertising
    article: 第二十八条
    number: '28'
  term: 欺骗、误导消费者

permissions:
- text: 本人自己公开或已经合法公开的个人信息，可以不经同意在合理范围内处理；本人明确拒绝，或处理对其权益影响重大的除外。
  rules:
  - pipl-25-1
  - pipl-13-1
  sources:
  - law: pipl
    article: 第二十七条
    number: '27'

- text: 自然人为办理自己的私人或家庭事务而处理个人信息，不受这些个人信息规则约束。
  rules:
  - pipl-5-1
  - pipl-6-1
  - pipl-10-1
  - pipl-16-1
  - pipl-24-1
  - pipl-25-1
  - pipl-26-1
  - pipl-26-2
  - pipl-28-1
  - pipl-31-1
  - pipl-38-1
  - pipl-47-1
  sources:
  - law: pipl
    article: 第七十二条
    number: '72'
