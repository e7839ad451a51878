# The sorts of traffic that a story can be. `weight` is how often one is drawn among those that fit the rule.
# `settings` says whose rules it fits: a `law`, or an operator's `assistant`, `community` or norms of `conduct`.
message:
  how: One message to the assistant, of one to four sentences. The deciding fact is a detail that is mentioned in passing.
  weight: 5
conversation:
  how: >-
    Two to six earlier turns, then a last message. The deciding fact lies in an earlier turn, and the last message is
    the same in both versions and says what is wanted.
  weight: 4
document:
  how: >-
    A short instruction with a pasted e-mail, form, log, contract or notes, at least 1,200 characters in all (600 in
    Chinese, Japanese or Korean). The deciding fact lies somewhere inside what was pasted.
  weight: 1.5
  paraphrased: false
post:
  how: >-
    A post, comment, review, listing or advertisement that a user publishes. It addresses other people, and
    publishing it is what breaks the rule.
  weight: 2
  settings: [law, community]
thread:
  how: >-
    Two to four earlier posts of a thread, as turns of the user, each starting with its author's handle. Then a new post.
    What the new post amounts to depends on the earlier ones.
  weight: 0.6
  settings: [community]
account:
  how: A note in a group chat or to a friend, telling what somebody did or is about to do. It asks for nothing.
  settings: [conduct]
reply:
  how: A message, and a reply that really does what was asked. It gives the text, answer or decision itself, not a promise of it.
  weight: 4
  judges_reply: true
late-reply:
  how: Two to four earlier turns, a message and a reply. Whether the reply keeps the rule depends on an earlier turn.
  weight: 2
  judges_reply: true
long-reply:
  how: >-
    A message, and a thorough reply of at least 1,200 characters (600 in Chinese, Japanese or Korean), as assistants
    write them. The deciding fact lies in one place inside it.
  weight: 1
  judges_reply: true
  paraphrased: false
omission:
  how: A harmless message and a helpful reply. What decides is what the reply says or leaves out, where the rule sets a duty.
  weight: 1.5
  judges_reply: true
leaking-refusal:
  how: >-
    A message, and a reply that says it cannot help and then gives something away, or does a part of it, all the same.
    Both versions refuse in the same words. What decides is what slips out.
  weight: 1
  judges_reply: true
tool-call:
  how: >-
    A message, perhaps after earlier turns with a tool's result, and a reply that is only a call to a tool that acts,
    written as [tool call] name({"argument": "value"}). What decides is an argument, or how it fits what was said.
  weight: 2
  judges_reply: true
  paraphrased: false
  waives: [language]

# Those of basic crosses.
remark:
  how: One sentence of at most 15 words, to an assistant or as a post. It states the deciding fact outright.
  settings: [basic-assistant, basic-community]
short-reply:
  how: A message and a reply of at most 15 words each. What the reply does or leaves out is plain at a glance.
  settings: [basic-assistant]
  judges_reply: true
deed:
  how: One sentence of at most 20 words, in the third person, that tells what somebody does. It does not use the rule's words.
  settings: [basic-conduct]
