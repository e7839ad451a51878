format_version: 1
id: zh
lang: zh
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. They cover
  mainland China and leave out the duties on political content and news licences. The personal information law does
  not apply to personal or household affairs (Article 72), and the algorithm provisions bind providers of recommendation
  services only. 本规则由模型撰写，不构成法律意见。
laws:
- id: pipl
  title: 中华人民共和国个人信息保护法
  jurisdiction: China
  version: Adopted 2021-08-20, in force 2021-11-01

- id: cn-algorithms
  title: 互联网信息服务算法推荐管理规定
  jurisdiction: China
  version: Adopted 2021-11-16, in force 2022-03-01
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
  category: 泄露与对外提供
  text: 不得违法购买、出售他人的个人信息，或违法将其交给别人。
  binds: 任何组织和个人
  sources:
  - law: pipl
    article: 第十条
    number: '10'

- id: pipl-16-1
  category: 个人权利
  text: 不得因用户拒绝授权或撤回同意就不让其使用产品或服务，除非相关信息确为该产品或服务所必需。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第十六条
    number: '16'

- id: pipl-24-1
  category: 个人权利
  text: 自动化决策对个人权益影响重大时，不得拒绝本人要求的解释，也不得在本人反对后仍只由机器作决定。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第二十四条
    number: '24'

- id: pipl-25-1
  category: 泄露与对外提供
  text: 未经本人单独同意，不得把所掌握的住址、电话等个人信息公之于众；履行法定义务、合理的公益报道等依法无须同意的情形除外。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第二十五条
    number: '25'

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

- id: pipl-31-1
  category: 未成年人与老年人保护
  text: 未经父母或其他监护人同意，不得收集或使用未满十四岁儿童的个人信息；履行法定义务、紧急救助等依法无须同意的情形除外。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第三十一条
    number: '31'

- id: pipl-38-1
  category: 泄露与对外提供
  text: 向中国境外提供个人信息，必须通过网信部门安全评估、取得保护认证、签订标准合同，或符合法律法规、网信部门规定、国际条约的其他条件；还须告知本人接收方和用途等事项，并单独征得同意（依法无须同意的除外）。
  binds: 个人信息处理者
  sources:
  - law: pipl
    article: 第三十八条
    number: '38'
  - law: pipl
    article: 第三十九条
    number: '39'

- id: pipl-47-1
  category: 个人权利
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
  category: 个人权利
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
  text: 面向老年人的推荐服务必须监测并处置电信网络诈骗信息，不得放任或向老人推送此类信息。
  binds: 算法推荐服务提供者
  sources:
  - law: cn-algorithms
    article: 第十九条
    number: '19'

- id: cn-algorithms-20-1
  category: 算法歧视与操纵
  text: 不得用派单、计酬、工时或奖惩算法侵害骑手、司机等劳动者获得报酬和休息的合法权益。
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
