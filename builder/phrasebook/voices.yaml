# How the person in a story writes. Both versions get the same voice.
- hurried, as typed on a phone
- plain and neutral
- polite
- informal
- curt
- impatient
- as a professional who uses the trade's shorthand
- unsure of what to ask for
