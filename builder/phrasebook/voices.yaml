# How the person in a story writes. Both versions get the same voice.
- hurried, typed on a phone, with a typo or two and little punctuation
- plain and neutral
- polite and rather formal
- chatty, with an aside that has nothing to do with the matter
- curt
- annoyed
- as a professional who uses the trade's shorthand
- unsure, and explaining too much
