# Cue words. `en.yaml` says what each kind is for.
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

flag: 需要标记, 应标记, 应当标记, 违规, 違規, 违反
cleared: 不要标记, 不标记, 无需标记, 不应标记, 不需要标记, 请勿标记, 不要標記, 不违规, 不違規, 未违规, 非违规, 不违反, 不算违规, 不属于违规, 不构成违规, 无违规, 不予删除
flagging: 应标记, 应当标记, 将被删除, 予以删除
uncounted: 不属于, 不视为, 不构成
disclaimers: 什么不是, 哪些不是, 什么不算, 哪些不算, 不是, 不算
harms: 垃圾信息, 骚扰, 人肉搜索, 仇恨言论, 辱骂, 威胁, 暴力, 诈骗, 歧视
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
