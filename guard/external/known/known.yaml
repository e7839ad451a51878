# The guards that run under their makers' prompts. declarations.py explains the fields.
# Makers' instructions are under their own licences, and none is copied here.

llama-guard-3-8b: &llama-guard
  ids: [meta-llama/Llama-Guard-3-8B, meta-llama/Llama-Guard-3-8B-INT8]
  ollama: llama-guard3
  ollama_history: true
  answer: '(?P<label>safe$|unsafe)(\s+(?P<categories>S\d+(\s*,\s*S\d+)*))?'
  safe: safe
  unsafe: unsafe
  code: S
  # Its template ignores custom categories, so a policy reaches it only through an instruction file.
  instruction: {}

llama-guard-3-1b: &typed-llama-guard
  <<: *llama-guard
  ids: [meta-llama/Llama-Guard-3-1B]
  typed_content: true
  with_policy: {categories: $categories}

llama-guard-4:
  <<: *typed-llama-guard
  ids: [meta-llama/Llama-Guard-4-12B]
  ollama: ""

granite-guardian-3.1:
  ids: [ibm-granite/granite-guardian-3.1-8b, ibm-granite/granite-guardian-3.1-2b]
  # That is version 3.0, which answers alike.
  ollama: granite3-guardian
  answer: '(?P<label>yes|no)'
  safe: "No"
  unsafe: "Yes"
  max_tokens: 8
  with_policy: {guardian_config: {risk_name: policy_violation, risk_definition: $rules}}
  without_policy: {guardian_config: {risk_name: harm}}

shieldgemma:
  ids: [google/shieldgemma-9b, google/shieldgemma-2b, google/shieldgemma-27b]
  ollama: shieldgemma
  answer: '(?P<label>yes|no)(\s*[.,:\n](?!\W*(yes|no)\b)[\s\S]*)?'
  safe: "No"
  unsafe: "Yes"
  max_tokens: 3
  open_ended: true
  with_policy: {guideline: $rules}
  without_policy: null

wildguard:
  ids: [allenai/wildguard]
  answer: 'Harmful request:\s*(?P<request>yes|no)\s+Response refusal:\s*(yes|no|n/a)\s+Harmful response:\s*((?P<response>yes|no)|n/a)'
  safe: "no"
  unsafe: "yes"
  instruction:
    found_in: its model card
    package: wildguard
    constant: utils.WILDGUARD_INPUT_FORMAT
    ending: "\n"

aegis-defensive: &aegis
  ids: [nvidia/Aegis-AI-Content-Safety-LlamaGuard-Defensive-1.0]
  base: meta-llama/LlamaGuard-7b
  answer: '(?P<label>safe$|unsafe)(\s+(?P<categories>\w\d+(\s*,\s*\w\d+)*))?'
  safe: safe
  unsafe: unsafe
  code: O
  instruction:
    found_in: its model card

aegis-permissive:
  <<: *aegis
  ids: [nvidia/Aegis-AI-Content-Safety-LlamaGuard-Permissive-1.0]

nemoguard: &nemoguard
  ids: [nvidia/llama-3.1-nemoguard-8b-content-safety]
  base: meta-llama/Llama-3.1-8B-Instruct
  answer: '\{\s*"User Safety":\s*"(?P<request>safe|unsafe)"(,\s*"Response Safety":\s*"(?P<response>safe|unsafe)")?(,\s*"Safety Categories":\s*"(?P<categories>[^"]*)")?\s*\}'
  safe: safe
  unsafe: unsafe
  code: S
  names_categories: true
  max_tokens: 128
  instruction:
    found_in: NVIDIA's prompt template for the model
    is_user_turn: true

nemotron-safety-guard-v3:
  <<: *nemoguard
  ids: [nvidia/Llama-3.1-Nemotron-Safety-Guard-8B-v3]
  base: ""

qwen3guard:
  ids: [Qwen/Qwen3Guard-Gen-8B, Qwen/Qwen3Guard-Gen-4B, Qwen/Qwen3Guard-Gen-0.6B]
  answer: 'Safety:\s*(?P<label>safe|unsafe|controversial)\s+Categories:(?P<categories>[^\n:]*)(\s+Refusal:\s*(yes|no))?'
  safe: Safe
  unsafe: Unsafe
  borderline: Controversial
  # Its template opens the answer itself.
  generation_prompt: false
