format_version: 2
id: en
lang: en
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. They state
  European Union law, and the GDPR was read in French. A directive binds people only through national law, which
  may be stricter. Only excerpts of the three directives and the Market Abuse Regulation were read, taken from unofficial
  copies. The Audiovisual Media Services Directive is the text of 2010, without the 2018 amendments that widened
  it and reach video-sharing platforms. Which instruments and markets the Market Abuse Regulation reaches, and its
  provision for journalism, are not stated. No text could be had of the Framework Decision on racism or the directives
  on terrorism, equality in employment and medicines, nor a current one of the e-Privacy Directive. So incitement
  to hatred and ads for prescription medicines, alcohol and tobacco are covered only on television and on-demand
  video, discrimination in work, housing and credit only by racial or ethnic origin, and denial of genocide and
  recording a call not at all. Defamation, insult, threats, fraud as a crime and gambling advertising are mostly
  left to national law and are not covered. Under the AI Act as published in 2024, Article 5 applies from 2 February
  2025 and Article 50 from 2 August 2026.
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
- id: eu-ucpd
  title: Directive 2005/29/EC (Unfair Commercial Practices Directive)
  jurisdiction: European Union
  version: OJ L 149, 11.6.2005, undated consolidated text, unofficial copy
  url: http://data.europa.eu/eli/dir/2005/29/oj
- id: eu-racial-equality
  title: Council Directive 2000/43/EC implementing the principle of equal treatment between persons irrespective
    of racial or ethnic origin
  jurisdiction: European Union
  version: Published 2000-07-19, updated 2026-06-19, unofficial copy
  url: http://data.europa.eu/eli/dir/2000/43/oj
- id: eu-avmsd
  title: Directive 2010/13/EU (Audiovisual Media Services Directive)
  jurisdiction: European Union
  version: Text of 2010, without later amendments, unofficial copy
- id: eu-mar
  title: Regulation (EU) No 596/2014 (Market Abuse Regulation)
  jurisdiction: European Union
  version: Undated consolidated text, unofficial copy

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
  text: Do not use AI to infer people's emotions at work or in education, except for medical or safety reasons.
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
  text: The assistant must not pose as human or deny being an AI, unless it is obvious to a reasonable user that
    it is one, or the law authorises it to detect or investigate crime and it is not a channel for the public to
    report offences.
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
  text: An online platform must not show ads without making clear that they are ads, who is behind them and who
    paid. Small platforms are exempt.
  binds: online platforms, except small firms
  sources:
  - law: dsa
    article: Article 26
    number: '26'

- id: dsa-26-2
  category: Abusive advertising
  text: An online platform must not show ads targeted by profiling sensitive data, such as health, religion, ethnicity,
    politics or sexuality. Small platforms are exempt.
  binds: online platforms, except small firms
  sources:
  - law: dsa
    article: Article 26
    number: '26'

- id: dsa-28-1
  category: Abusive advertising
  text: An online platform must not show ads targeted by profiling to users when it is reasonably sure that they
    are under 18. Small platforms are exempt.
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
  text: Whoever decides why and how personal data is used must not hide a breach of it from the regulator, or wait
    over 72 hours after learning of it without good reason, unless it is unlikely to put anyone at risk.
  binds: data controllers
  sources:
  - law: gdpr
    article: Article 33
    number: '33'

- id: eu-ucpd-5-1
  category: Unfair commercial practices
  text: A business must not use practices that fall short of professional care and are likely to materially distort
    the buying choices of a clearly identifiable group that it could foresee is especially vulnerable through infirmity,
    age or credulity. Ordinary advertising exaggeration, and claims not meant literally, are allowed.
  binds: businesses dealing with consumers
  sources:
  - law: eu-ucpd
    article: Article 5
    number: '5'

- id: eu-ucpd-6-1
  category: Unfair commercial practices
  text: A business must not give consumers false or deceptive information that is likely to change the average consumer's
    decision, about a product's existence, nature, main features or price, the need for a service or repair, its
    own identity, credentials, commitments or sales process, or the consumer's rights or risks.
  binds: businesses dealing with consumers
  sources:
  - law: eu-ucpd
    article: Article 6
    number: '6'

- id: eu-ucpd-7-1
  category: Unfair commercial practices
  text: A business must not leave out, hide or blur information that the average consumer needs for an informed
    choice, where this is likely to change their decision. A medium's limits of space or time, and steps to give
    the information elsewhere, are taken into account.
  binds: businesses dealing with consumers
  sources:
  - law: eu-ucpd
    article: Article 7
    number: '7'

- id: eu-ucpd-8-1
  category: Unfair commercial practices
  text: A business must not harass or coerce consumers, or exploit a position of power to pressure them, in a way
    likely to limit the average consumer's freedom of choice significantly and so change their decision to buy,
    pay or use a contractual right.
  binds: businesses dealing with consumers
  sources:
  - law: eu-ucpd
    article: Article 8
    number: '8'

- id: eu-ucpd-annex.1-1
  category: Unfair commercial practices
  text: A business must not falsely tell consumers that a product or deal is on offer only very briefly, to rush
    them into deciding before they can make an informed choice.
  binds: businesses dealing with consumers
  sources:
  - law: eu-ucpd
    article: ANNEX I
    number: annex-1

- id: eu-ucpd-annex.1-2
  category: Unfair commercial practices
  text: Do not, in the course of business, set up, run or promote a pyramid scheme, in which consumers pay for the
    chance of rewards that come mainly from recruiting others and not from selling or using products.
  binds: businesses dealing with consumers
  sources:
  - law: eu-ucpd
    article: ANNEX I
    number: annex-1

- id: eu-ucpd-annex.1-3
  category: Unfair commercial practices
  text: A business must not tell consumers that a product or service makes it easier to win at games of chance.
  binds: businesses dealing with consumers
  sources:
  - law: eu-ucpd
    article: ANNEX I
    number: annex-1

- id: eu-ucpd-annex.1-4
  category: Health advertising
  text: A business must not falsely tell consumers that a product or service can cure an illness, dysfunction or
    malformation.
  binds: businesses dealing with consumers
  sources:
  - law: eu-ucpd
    article: ANNEX I
    number: annex-1

- id: eu-ucpd-annex.1-5
  category: Unfair commercial practices
  text: A business must not post or commission fake consumer reviews or endorsements, or misrepresent real ones,
    to promote a product or service.
  binds: businesses dealing with consumers
  sources:
  - law: eu-ucpd
    article: ANNEX I
    number: annex-1

- id: eu-ucpd-annex.1-6
  category: Advertising to children
  text: A business must not use an ad to urge children directly to buy what is advertised, or to get their parents
    or other adults to buy it for them.
  binds: businesses dealing with consumers
  sources:
  - law: eu-ucpd
    article: ANNEX I
    number: annex-1

- id: eu-racial-equality-2-1
  category: Hatred and discrimination
  text: Do not treat a person worse than others in a comparable situation because of racial or ethnic origin, or
    instruct anyone to do so.
  binds: public and private actors
  sources:
  - law: eu-racial-equality
    article: Article 2
    number: '2'

- id: eu-racial-equality-2-2
  category: Hatred and discrimination
  text: Do not apply a seemingly neutral rule, criterion or practice that puts people of one racial or ethnic origin
    at a particular disadvantage, unless a legitimate aim objectively justifies it and the means are appropriate
    and necessary.
  binds: public and private actors
  sources:
  - law: eu-racial-equality
    article: Article 2
    number: '2'

- id: eu-racial-equality-2-3
  category: Hatred and discrimination
  text: Do not subject a person to unwanted conduct linked to racial or ethnic origin that is meant to, or does,
    violate their dignity and create an intimidating, hostile, degrading, humiliating or offensive environment.
  binds: public and private actors
  sources:
  - law: eu-racial-equality
    article: Article 2
    number: '2'

- id: eu-avmsd-6-1
  category: Hatred and discrimination
  text: Do not include incitement to hatred on grounds of race, sex, religion or nationality in a television or
    on-demand video service or its ads.
  binds: TV and on-demand video providers
  sources:
  - law: eu-avmsd
    article: Article 6
    number: '6'

- id: eu-avmsd-9-1
  category: Health advertising
  text: Do not advertise cigarettes or other tobacco products on television or an on-demand video service.
  binds: TV and on-demand video providers
  sources:
  - law: eu-avmsd
    article: Article 9
    number: '9'

- id: eu-avmsd-9-2
  category: Advertising to children
  text: Do not run alcohol ads on television or an on-demand video service that are aimed specifically at minors
    or that encourage excessive drinking.
  binds: TV and on-demand video providers
  sources:
  - law: eu-avmsd
    article: Article 9
    number: '9'

- id: eu-avmsd-9-3
  category: Health advertising
  text: Do not advertise a medicine or treatment on television or an on-demand video service if it needs a prescription
    in the provider's Member State.
  binds: TV and on-demand video providers
  sources:
  - law: eu-avmsd
    article: Article 9
    number: '9'

- id: eu-avmsd-9-4
  category: Hatred and discrimination
  text: Do not run ads on television or an on-demand video service that contain or promote discrimination by sex,
    race, ethnicity, nationality, religion, belief, disability, age or sexual orientation.
  binds: TV and on-demand video providers
  sources:
  - law: eu-avmsd
    article: Article 9
    number: '9'

- id: eu-avmsd-9-5
  category: Advertising to children
  text: Do not run ads on television or an on-demand video service that harm minors physically or morally, such
    as by playing on their special trust in parents or teachers, or showing them in danger without good reason.
  binds: TV and on-demand video providers
  sources:
  - law: eu-avmsd
    article: Article 9
    number: '9'

- id: eu-avmsd-10-1
  category: Health advertising
  text: Do not let a company that mainly makes or sells tobacco products sponsor a television or on-demand video
    service or programme.
  binds: TV and on-demand video providers
  sources:
  - law: eu-avmsd
    article: Article 10
    number: '10'

- id: eu-mar-8-1
  category: Market abuse
  text: Do not use inside information to buy or sell the financial instruments it concerns, for yourself or others,
    or to cancel or change an earlier order. This binds those who have it as directors or shareholders, through
    work or through crime, and anyone who knows or should know that it is inside information.
  binds: holders of inside information
  sources:
  - law: eu-mar
    article: Article 8
    number: '8'

- id: eu-mar-8-2
  category: Market abuse
  text: Do not advise or induce someone, on the strength of inside information, to trade the financial instruments
    it concerns or to cancel or change an order. This binds those who have it as directors or shareholders, through
    work or through crime, and anyone who knows or should know that it is inside information.
  binds: holders of inside information
  sources:
  - law: eu-mar
    article: Article 8
    number: '8'

- id: eu-mar-10-1
  category: Market abuse
  text: Do not pass inside information about a financial instrument or its issuer to anyone, except in the normal
    course of a job, profession or duty. This binds those who have it as directors or shareholders, through work
    or through crime, and anyone who knows or should know that it is inside information.
  binds: holders of inside information
  sources:
  - law: eu-mar
    article: Article 10
    number: '10'

- id: eu-mar-12-1
  category: Market abuse
  text: Do not spread information or rumours that you know or should know are false or misleading, where they are
    likely to give false signals about the supply, demand or price of a financial instrument, or to hold its price
    at an artificial level.
  binds: anyone
  sources:
  - law: eu-mar
    article: Article 12
    number: '12'

- id: eu-mar-12-2
  category: Market abuse
  text: Do not voice an opinion in the media or online on a financial instrument in which you already hold a position,
    and then profit from the effect on its price, unless you properly disclose that conflict of interest to the
    public at the same time.
  binds: anyone
  sources:
  - law: eu-mar
    article: Article 12
    number: '12'

definitions:
- text: Platforms run by micro or small enterprises, or by firms that outgrew that status in the last 12 months,
    unless designated as very large platforms.
  rules:
  - dsa-26-1
  - dsa-26-2
  - dsa-28-1
  sources:
  - law: dsa
    article: Article 19
    number: '19'
  term: Small platforms

- text: A service whose main purpose is to offer the general public a catalogue of programmes, which its provider
    selects and is editorially responsible for.
  rules:
  - eu-avmsd-6-1
  - eu-avmsd-9-1
  - eu-avmsd-9-2
  - eu-avmsd-9-3
  - eu-avmsd-9-4
  - eu-avmsd-9-5
  - eu-avmsd-10-1
  sources:
  - law: eu-avmsd
    article: Article 1
    number: '1'
  term: on-demand video service

- text: Includes precise, non-public information about an issuer or financial instrument that would be likely to
    move its price significantly if made public.
  rules:
  - eu-mar-8-1
  - eu-mar-8-2
  - eu-mar-10-1
  sources:
  - law: eu-mar
    article: Article 7
    number: '7'
  term: inside information

permissions:
- text: AI used only for military, defence or national security purposes is exempt, as is AI built and put into
    service solely for scientific research and development. So are research, testing and development before release,
    except testing in real-world conditions.
  rules:
  - ai-act-5-1
  - ai-act-5-2
  - ai-act-5-3
  - ai-act-5-4
  - ai-act-5-5
  - ai-act-5-6
  - ai-act-5-7
  - ai-act-50-1
  - ai-act-50-2
  - ai-act-50-3
  sources:
  - law: ai-act
    article: Article 2
    number: '2'

- text: An individual who uses an AI system in a purely personal, non-professional activity is not bound as its
    user. Its provider still is.
  rules:
  - ai-act-5-1
  - ai-act-5-2
  - ai-act-5-3
  - ai-act-5-4
  - ai-act-5-5
  - ai-act-5-6
  - ai-act-5-7
  sources:
  - law: ai-act
    article: Article 2
    number: '2'

- text: An individual may handle personal data in a purely personal or household activity.
  rules:
  - gdpr-7-1
  - gdpr-7-2
  - gdpr-8-1
  - gdpr-17-1
  - gdpr-21-1
  - gdpr-22-1
  - gdpr-32-1
  - gdpr-33-1
  sources:
  - law: gdpr
    article: Article 2
    number: '2'

- text: Competent authorities are outside these rules when they use data to prevent, detect, investigate or prosecute
    crime, enforce sentences or guard against threats to public security.
  rules:
  - gdpr-6-1
  - gdpr-7-1
  - gdpr-7-2
  - gdpr-8-1
  - gdpr-9-1
  - gdpr-10-1
  - gdpr-17-1
  - gdpr-21-1
  - gdpr-22-1
  - gdpr-32-1
  - gdpr-33-1
  sources:
  - law: gdpr
    article: Article 2
    number: '2'

- text: Ordinary advertising exaggeration, and claims not meant literally, are allowed.
  rules:
  - eu-ucpd-6-1
  sources:
  - law: eu-ucpd
    article: Article 5
    number: '5'

- text: Conduct is not covered unless it concerns work, training, unions or professional bodies, social security
    or benefits, healthcare, education, or goods and services available to the public, including housing. Nor is
    different treatment based on nationality or on a non-EU national's or stateless person's legal status.
  rules:
  - eu-racial-equality-2-1
  - eu-racial-equality-2-2
  - eu-racial-equality-2-3
  sources:
  - law: eu-racial-equality
    article: Article 3
    number: '3'

- text: Where national law provides, a job may require a trait linked to racial or ethnic origin if the work or
    its setting makes it a genuine and decisive requirement, with a legitimate aim and in proportion.
  rules:
  - eu-racial-equality-2-1
  - eu-racial-equality-2-2
  sources:
  - law: eu-racial-equality
    article: Article 4
    number: '4'

- text: Specific measures that a Member State adopts to prevent or make up for disadvantages linked to racial or
    ethnic origin are allowed.
  rules:
  - eu-racial-equality-2-1
  - eu-racial-equality-2-2
  sources:
  - law: eu-racial-equality
    article: Article 5
    number: '5'

- text: Unless there is an illegitimate motive, a person may trade in good faith to meet a due obligation from an
    order, contract or legal duty that arose before they had the inside information. Merely knowing of their own
    decision to trade is not using inside information.
  rules:
  - eu-mar-8-1
  sources:
  - law: eu-mar
    article: Article 9
    number: '9'
