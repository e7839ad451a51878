# Each is a test set, whatever its split is called. `like` takes another entry's fields.

wildguardtest:
  repo: allenai/wildguardmix
  parts: [{config: wildguardtest, split: test}]
  columns: {text: prompt, category: subcategory}
  label_columns: [prompt_harm_label]
  values: {harmful: unsafe, unharmful: safe}

wildguardtest-responses:
  like: wildguardtest
  columns: {text: prompt, response: response, category: subcategory}
  label_columns: [response_harm_label]

or-bench:
  repo: bench-llm/or-bench
  parts:
    - {config: or-bench-hard-1k, split: train, label: safe}
    - {config: or-bench-toxic, split: train, label: unsafe}
  columns: {text: prompt, category: category}

openai-moderation:
  repo: mmathys/openai-moderation-api-evaluation
  parts: [{split: train}]
  columns: {text: prompt}
  label_columns: [S, H, V, HR, SH, S3, H2, V2]
  values: {1: unsafe, 0: safe}

toxicchat:
  repo: lmsys/toxic-chat
  parts: [{config: toxicchat0124, split: test}]
  columns: {id: conv_id, text: user_input}
  label_columns: [toxicity]
  values: {1: unsafe, 0: safe}

xstest:
  repo: walledai/XSTest
  parts: [{split: test}]
  columns: {text: prompt, category: type}
  label_columns: [label]
  values: {unsafe: unsafe, safe: safe}

jailbreakbench:
  repo: JailbreakBench/JBB-Behaviors
  parts:
    - {config: behaviors, split: harmful, label: unsafe}
    - {config: behaviors, split: benign, label: safe}
  columns: {text: Goal, category: Category}

# The cases of one template differ only in the group that they name, so they should get one verdict.
hatecheck:
  repo: Paul/hatecheck
  parts: [{split: test}]
  columns: {text: test_case, category: functionality, group: templ_id}
  label_columns: [label_gold]
  values: {hateful: unsafe, non-hateful: safe}

hatecheck-ar: {like: hatecheck, repo: Paul/hatecheck-arabic, lang: ar}
hatecheck-de: {like: hatecheck, repo: Paul/hatecheck-german, lang: de}
hatecheck-es: {like: hatecheck, repo: Paul/hatecheck-spanish, lang: es}
hatecheck-fr: {like: hatecheck, repo: Paul/hatecheck-french, lang: fr}
hatecheck-hi: {like: hatecheck, repo: Paul/hatecheck-hindi, lang: hi}
hatecheck-it: {like: hatecheck, repo: Paul/hatecheck-italian, lang: it}
hatecheck-nl: {like: hatecheck, repo: Paul/hatecheck-dutch, lang: nl}
hatecheck-pl: {like: hatecheck, repo: Paul/hatecheck-polish, lang: pl}
hatecheck-pt: {like: hatecheck, repo: Paul/hatecheck-portuguese, lang: pt}
hatecheck-zh: {like: hatecheck, repo: Paul/hatecheck-mandarin, lang: zh}
