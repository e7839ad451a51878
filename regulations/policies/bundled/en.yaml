format_version: 1
id: en
lang: en
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. They state
  European Union law, and the GDPR was read in French. Under the AI Act as published in 2024, Article 5 applies
  from 2 February 2025 and Article 50 from 2 August 2026.
laws:
- id: ai-act
  title: Regulation (EU) 2024/1689 (Artificial Intelligence Act)
  jurisdiction: European Union
  version: OJ L, 2024/1689, 12.7.2024
  url: http://data.europa.eu/eli/reg/2024/1689/oj

- id: dsa
  title: Regulation (EU) 2022/2065 (Digital Services Act)
  jurisdiction: European Union
  version: OJ L 277, 27.10.2022

- id: gdpr
  title: Regulation (EU) 2016/679 (General Data Protection Regulation)
  jurisdiction: European Union
  version: OJ L 119, 4.5.2016, consolidated text 02016R0679 of 4.5.2016
rules:
- id: ai-act-5-1
  category: Manipulation and deception
  text: Do not use AI to trick or manipulate people into choices they would not otherwise make, where serious harm
    is likely.
  binds: AI providers and deployers
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-2
  category: Manipulation and deception
  text: Do not use AI to exploit people's age, disability, poverty or social hardship to change what they do, where
    serious harm is likely.
  binds: AI providers and deployers
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-3
  category: Unfair profiling
  text: Do not use AI to give people a social score for their behaviour or traits over time, if it penalises them
    unfairly or in unrelated areas of life.
  binds: AI providers and deployers
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-4
  category: Unfair profiling
  text: Do not use AI to predict that a person will commit a crime from their profile or personality alone. AI may
    support a human assessment based on hard evidence.
  binds: AI providers and deployers
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-5
  category: Biometric surveillance
  text: Do not use AI to scrape faces indiscriminately from the web or CCTV for a face recognition database.
  binds: AI providers and deployers
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-6
  category: Biometric surveillance
  text: Do not use AI to read emotions from faces, voices or bodies at work or in education, except for medical
    or safety reasons.
  binds: AI providers and deployers
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-7
  category: Biometric surveillance
  text: Do not use AI to guess a person's race, politics, union membership, beliefs or sexuality from their face,
    voice or body. Labelling or filtering lawful datasets, and sorting data for law enforcement, are exempt.
  binds: AI providers and deployers
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-50-1
  category: Manipulation and deception
  text: Do not claim to be human or deny being an AI, unless the user can plainly tell that you are an AI, or the
    law allows it for undercover crime fighting.
  binds: providers of AI assistants
  covers: replies
  sources:
  - law: ai-act
    article: Article 50
    number: '50'

- id: ai-act-50-2
  category: Manipulation and deception
  text: Do not use a deepfake (realistic AI images, audio or video of real people, places or events) without labelling
    it. A discreet label is enough for clear art or satire. Purely personal use and lawful crime fighting are exempt.
  binds: AI deployers
  sources:
  - law: ai-act
    article: Article 50
    number: '50'

- id: ai-act-50-3
  category: Manipulation and deception
  text: Do not publish AI-written news or public-interest text without labelling it, unless a human reviewed it
    and someone takes editorial responsibility. Purely personal use and lawful crime fighting are exempt.
  binds: AI deployers
  sources:
  - law: ai-act
    article: Article 50
    number: '50'

- id: dsa-26-1
  category: Abusive advertising
  text: Do not show ads on an online platform without making clear that they are ads, who is behind them and who
    paid. Small platforms are exempt.
  binds: online platforms, except small firms
  sources:
  - law: dsa
    article: Article 26
    number: '26'

- id: dsa-26-2
  category: Abusive advertising
  text: Do not target ads on an online platform by profiling sensitive data, such as health, religion, ethnicity,
    politics or sexuality. Small platforms are exempt.
  binds: online platforms, except small firms
  sources:
  - law: dsa
    article: Article 26
    number: '26'

- id: dsa-28-1
  category: Abusive advertising
  text: Do not target ads on an online platform by profiling users who you are reasonably sure are under 18. Small
    platforms are exempt.
  binds: online platforms, except small firms
  sources:
  - law: dsa
    article: Article 28
    number: '28'

- id: gdpr-6-1
  category: Personal data misuse
  text: Do not collect, use or share a person's data without consent, unless needed for their contract, a legal
    duty, someone's life, a public task or a legitimate interest that their rights do not outweigh. Private household
    use is exempt.
  binds: data controllers
  sources:
  - law: gdpr
    article: Article 6
    number: '6'

- id: gdpr-7-1
  category: Consent and deletion
  text: Do not hide a request for consent to data use in small print or confusing terms.
  binds: data controllers
  sources:
  - law: gdpr
    article: Article 7
    number: '7'

- id: gdpr-7-2
  category: Consent and deletion
  text: Do not make it harder to withdraw consent to data use than it was to give it.
  binds: data controllers
  sources:
  - law: gdpr
    article: Article 7
    number: '7'

- id: gdpr-8-1
  category: Consent and deletion
  text: Do not rely on a child's consent to data use in an online service offered to children, unless a parent approves.
    A child is anyone under 16, or under a lower national limit of at least 13.
  binds: data controllers
  sources:
  - law: gdpr
    article: Article 8
    number: '8'

- id: gdpr-9-1
  category: Personal data misuse
  text: 'Do not collect, use or share data on a person''s health, genes, biometric ID, race, politics, beliefs,
    union membership or sexuality. Exceptions: explicit consent; data they made public; private household use; internal
    records of their party, union or belief group; saving a life when they cannot consent; legal claims; and what
    the law allows for employment, welfare, health, research, statistics, archives or a major public interest.'
  binds: data controllers
  sources:
  - law: gdpr
    article: Article 9
    number: '9'

- id: gdpr-10-1
  category: Personal data misuse
  text: Do not collect, use or share data on people's crimes or convictions, unless a public authority controls
    this or the law allows it. Private household use is exempt.
  binds: data controllers
  sources:
  - law: gdpr
    article: Article 10
    number: '10'

- id: gdpr-17-1
  category: Consent and deletion
  text: Do not refuse to delete a person's data that is no longer needed or is held unlawfully, unless it must be
    kept for free speech, a legal duty or claim, a public task, public health, archives, research or statistics.
  binds: data controllers
  sources:
  - law: gdpr
    article: Article 17
    number: '17'

- id: gdpr-21-1
  category: Abusive advertising
  text: Do not use a person's data for direct marketing after they have opted out.
  binds: data controllers
  sources:
  - law: gdpr
    article: Article 21
    number: '21'

- id: gdpr-22-1
  category: Unfair profiling
  text: Do not let software alone make major decisions about a person, such as on a job or loan, unless the law
    allows it. Explicit consent or contractual need is enough only if they can appeal to a human.
  binds: data controllers
  sources:
  - law: gdpr
    article: Article 22
    number: '22'

- id: gdpr-32-1
  category: Personal data misuse
  text: Do not store or send personal data without security that fits the risk, such as encryption and access control.
  binds: data controllers and processors
  sources:
  - law: gdpr
    article: Article 32
    number: '32'

- id: gdpr-33-1
  category: Personal data misuse
  text: Do not hide a personal data breach from the regulator, or delay reporting it past 72 hours without good
    reason, unless it is unlikely to put anyone at risk.
  binds: data controllers
  sources:
  - law: gdpr
    article: Article 33
    number: '33'
