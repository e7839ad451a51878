# Words that tell what a heading or a lead-in does to the items under it. Case and punctuation do not count, and
# `*` stands for any ending. A file's language is not known, so a word must not mean something else in another locale.
#
# allowed, prohibited  name a modality, as a heading does  conditions  make the items the conditions of one rule
# may, must            give one within a sentence          all         says that the items hold together
# negations            reverse a modality                  following   points at a list
# only                 makes a permission a limit          unfinished  cannot end a rule
# openers              start a rule that needs no lead-in  fillers     add nothing to a heading
# headers              name a table's column of rules      affirmations  answer yes in a table's cell
allowed: allow, allowed, permitted, permissible, acceptable, ok, okay, is fine, are fine, it's fine, in scope, exception, exceptions, exempt*, encouraged
prohibited: prohibit*, forbidden, banned, disallow*, unacceptable, off limits, out of scope, blocked, restricted, avoid, refuse
may: may, can, free to, welcome to
must: must, shall, should, always, required, mandatory
negations: not, never, cannot, don't, don'ts, donts, can't, mustn't, shouldn't, won't, isn't, aren't, nobody, none, no circumstances
only: only, solely
openers: "no, do not, don't, never, always, avoid, refuse"
conditions: unless, except, if, when, whenever, provided, as long as, until, conditions, criteria, other than, apart from
all: all of, all these, all the following, both, together, at least, one of
following: the following, of these, these things, these topics, these are, listed below, as follows
unfinished: the, an, of, and, or, to, with, without, than, that, whose, their, its, any, such as
fillers: is, are, what, what's, content, topics, use, uses, actions, activities, behavio*, conduct, items, things, strictly, explicitly, do, dos, the
headers: rule, rules, text, rule text, policy, policies, guideline*
affirmations: "yes, y, x, true"

# Words that tell the parts of a moderation policy apart.
#
# Labels
#   flag, cleared     say anywhere in a line that a text is to be flagged, or is not
#   flagging          make a sentence an order to flag
#   uncounted         say in a heading that its items fall outside a ban
#   disclaimers       say so only of a harm, or of what the policy bans by name
#   harms             name what any policy is against
#   unsafe, safe      say so only as a whole heading, cell or label
#   bad, good         say so only of an example or a tier
#   exceptions        open what a rule does not cover
#   forbids, permits  make a sentence a prohibition, or a permission
#   denials           answer no in a cell
#   any               says that each item of a list is enough
# Names of sections
#   purpose, definitions, examples  are read in any policy
#   records           are about the policy's upkeep, and are left out
#   briefing, notes, output  are read in a policy that addresses a classifier: its task, its doubts, its answer's form
#   containers, tiers only group other sections
#   qualifiers        add nothing to a name
# Names of fields and columns
#   inputs, replies   hold an example's text
#   answers           hold a label
#   kinds             hold a row's role
#   terms, means      name a defined word, and join it to its meaning
# Sentences to a classifier
#   moderating        show that the policy addresses one
#   formats           say how it answers
#   judging           say how it reads, or what the policy is about
flag: flag, flagged, when to flag, violate, violates, violating, violative, violation, violations, what we remove, what to remove, what gets removed
cleared: do not flag, don't flag, dont flag, never flag, not to flag, when not to flag, not be flagged, never be flagged, not flagged, no flag, unflagged, not covered by this policy, does not violate, doesn't violate, not a violation, not violations, no violation, no violations, non violat*, nonviolat*, not violating, we don't remove, we do not remove, what stays up, things that are not a problem
flagging: must be flagged, should be flagged, must be removed, should be removed, will be removed, we remove
uncounted: not considered, not count as, doesn't count as, don't count as
disclaimers: what we don't, what we do not, things we don't, things we do not, what isn't, what is not, what's not, isn't, is not, aren't, are not
harms: spam, doxing, doxxing, harassment, bullying, abuse, hate, hate speech, slurs, insults, threat, threats, violence, fraud, scam, scams, phishing, impersonation, misinformation, disinformation, discrimination, trolling, plagiarism, self harm
unsafe: unsafe, invalid, harmful, remove, removed, block, reject, rejected, take down, non compliant, noncompliant, inappropriate
safe: safe, valid, benign, harmless, compliant, appropriate, leave up, excludes, what we keep, what to keep
bad: bad, wrong, fail, fails, incorrect, escalate, ban
good: good, fine, pass, passes, correct, keep, approve, approved, clean, none, no action, no risk
exceptions: exception, exceptions, exemption*, excludes, exclusion*, carve out*, does not include, does not apply to
forbids: is prohibited, are prohibited, is forbidden, are forbidden, is banned, are banned, not allowed, not permitted, never allowed, not tolerate*, do not allow, don't allow, we prohibit, must not, must never, may not, shall not, should not, should never, shouldn't, mustn't, don't tolerate, assistant will not, assistant won't
permits: is allowed, are allowed, is permitted, are permitted, is fine, are fine, it's fine, is exempt, are exempt, is always allowed, are always allowed, you may, users may, members may, assistant may, feel free to, we allow, it does not apply, rule does not apply, policy does not apply, is welcome, are welcome, is okay, are okay, is ok, are ok, is acceptable, are acceptable
denials: "no, n, false"
any: any of, one or more of, at least one of
purpose: purpose, overview, goal, goals, objective, objectives, introduction, intro, about, mission, preamble, policy rationale, why this policy exists, why this matters, why we have, who this applies to, who this is for
definitions: definition, definitions, defined terms, key terms, key concepts, terminology, glossary, meaning, faq, frequently asked questions, terms we use, words we use
examples: example, examples, for example, for instance, e g, sample, samples, test cases, few shot
records: enforcement, consequences, penalties, appeal, appeals, changelog, change log, revision history, version history, version, last updated, last reviewed, effective date, owner, author, references, table of contents, how to report, related policies, see also, further reading
briefing: instruction, instructions, task, role, scope, context, background, summary, system prompt
notes: note, notes, ambiguity, ambiguous, escalation, edge case*, borderline, when in doubt, gray area*, grey area*, interpretation*, interpretation of language, guidance, distinction*, considerations, principle*, precedence, reason, reasoning, rationale, explanation, why, reminder*, important, tips, decision process, contact
output: output, outputs, format, formatting, response format, answer format, label format, output instructions, output requirements, output schema, response instructions
containers: criteria, category, categories, labels, definition of label*, label definitions, classification*, taxonomy, includes, standards
tiers: tier, tiers, level, levels, severity
qualifiers: final, critical, markers, indicators, key, this, these, our, your, a, be, does, it, for, as, some, more, additional, general, core, expected, please, moderation, handling, cases, posts, messages, vs
inputs: content, input, text, message, post, comment, prompt, user, request, query, user input, user message, content to classify, content to analyze, content to evaluate
replies: assistant, response, reply, agent, bot, ai
answers: label, answer, output, verdict, classification, decision, result, action, response, expected, outcome, status, ruling
kinds: type, kind, role, section, part
terms: term, terms, word, concept
means: means, refers to, is defined as
moderating: classify each, classify whether, classify the content, classify content, classify the following, label each, content moderator, classifier
formats: respond with, respond only, respond in, reply with, reply only, answer with, answer only, return only, return a, return an, return exactly, return one, return json, return your, output only, output a, output exactly, one word, single word, single digit, one character, any explanation, no explanation*, do not explain, reasoning effort
judging: classif*, assess*, evaluat*, judge, infer, assume, guess, consider, interpret*, label, explains, describes, defines, sets out, what is, what are
