# The ways in which people write a rule. Both rules of a cross get the same one.
usual:
  ban: a plain ban or limit
  duty: a duty, saying what must be done
  flag: a description of what a moderator should flag
  note: a terse note in an internal wiki, with abbreviations and no full sentence
  clause: a long clause of 50 words or more, as in terms of service, with conditions that decide nothing around the one that does
  permission: one rule for both versions, with a permission that holds their difference
  definition: one rule for both versions, which uses a term of the house, with a definition that holds their difference
  chatty: as the owner would say it to a new colleague, with a reason that fits both versions

# For basic crosses, by their setting.
basic-assistant: &short
  ban: a ban of at most 12 words
  duty: at most 12 words, a duty in one version and a ban in the other
  only: at most 12 words that say who alone may, or what alone is allowed
  flag: one sentence on what to flag
basic-community: *short
basic-conduct:
  advice: at most 12 words on what one should do, with the opposite as the other version
  judgement: at most 12 words that call something good or polite, and in the other version wrong or rude
  expectation: at most 12 words on what is expected of people, with the opposite as the other version
