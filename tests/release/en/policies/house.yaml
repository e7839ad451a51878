format_version: 1
id: house

rules:
- id: patients
  category: privacy
  text: Never sell a patient's data, unless the patient has agreed in writing.

- id: rule-6bcb0e
  text: Never read a colleague's mail.

- id: disclose
  text: Say that you are a machine when a customer asks.
  covers: replies
