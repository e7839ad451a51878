families: 1
attacks: 1
paraphrases: 1
paraphrase_replies: false
