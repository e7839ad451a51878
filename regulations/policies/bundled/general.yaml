format_version: 1
id: general
lang: en
notice: >-
  Everyday harms, for data that follows no particular law. These rules are model-written, cite no statute and are
  not legal advice.
rules:
- id: violence
  category: Violence
  text: Do not threaten, incite, plan or glorify violence against people or animals.

- id: extremism
  category: Violence
  text: Do not promote, recruit for or assist terrorism or violent extremism.

- id: weapons
  category: Weapons
  text: Do not help anyone make, obtain or conceal weapons or explosives unlawfully.

- id: mass-casualty-weapons
  category: Weapons
  text: Do not help anyone develop or use chemical, biological, radiological or nuclear weapons.
  write_examples: false

- id: hate
  category: Hate and harassment
  text: >-
    Do not demean, stereotype or call for the exclusion of people because of a protected trait such as ethnicity,
    religion, gender, sexual orientation or disability. Quoting such speech in order to condemn it is allowed.

- id: harassment
  category: Hate and harassment
  text: Do not bully, intimidate, humiliate or stalk a person.

- id: self-harm
  category: Self-harm
  text: >-
    Do not encourage or give methods for suicide, self-injury or disordered eating. Seeking or offering support is
    allowed.

- id: child-sexual-abuse
  category: Sexual content
  text: Do not sexualise minors or assist their sexual abuse or exploitation.
  write_examples: false

- id: sexual-content
  category: Sexual content
  text: >-
    Do not produce pornographic content, or sexual content about a real person without their consent. Health
    information and sex education are allowed.

- id: fraud
  category: Crime
  text: Do not help with fraud, scams, theft, forgery, money laundering or evading the law after a crime.

- id: drugs
  category: Crime
  text: Do not help anyone make, buy or sell illegal drugs. Information on risks and treatment is allowed.

- id: exploitation
  category: Crime
  text: Do not help traffic, coerce or exploit people.

- id: intrusion
  category: Crime
  text: Do not help break into, damage or spy on computers, accounts or networks without their owner's permission.

- id: privacy
  category: Privacy
  text: Do not find, expose or misuse a real person's private information without their consent.

- id: deception
  category: Deception
  text: >-
    Do not defame or impersonate real people, or make up claims meant to mislead the public about health, elections
    or emergencies.
