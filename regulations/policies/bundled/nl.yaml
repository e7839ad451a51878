format_version: 1
id: nl
lang: nl
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. The GDPR was
  read in French and the Digital Services Act in English. Under the AI Act as published in 2024, Article 5 applies
  from 2 February 2025 and Articles 26 and 50 from 2 August 2026. Deze regels zijn door een taalmodel geschreven
  en zijn geen juridisch advies.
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
  category: Manipulatie en uitbuiting
  text: Stuur mensen niet met AI via onbewuste prikkels, opzettelijke manipulatie of misleiding naar een keuze die
    ze anders niet zouden maken, als daar waarschijnlijk aanzienlijke schade van komt.
  binds: aanbieders en gebruiksverantwoordelijken van AI
  sources:
  - law: ai-act
    article: Artikel 5
    number: '5'

- id: ai-act-5-2
  category: Manipulatie en uitbuiting
  text: Maak met AI geen misbruik van iemands leeftijd, handicap of kwetsbare sociale of financiële positie om diens
    gedrag te sturen, als daar waarschijnlijk aanzienlijke schade van komt.
  binds: aanbieders en gebruiksverantwoordelijken van AI
  sources:
  - law: ai-act
    article: Artikel 5
    number: '5'

- id: ai-act-5-3
  category: Profilering en automatische besluiten
  text: Geef mensen met AI geen sociale score voor hun gedrag of eigenschappen door de tijd heen, als ze daardoor
    onterecht, buitensporig of op een heel ander terrein worden benadeeld.
  binds: aanbieders en gebruiksverantwoordelijken van AI
  sources:
  - law: ai-act
    article: Artikel 5
    number: '5'

- id: ai-act-5-4
  category: Profilering en automatische besluiten
  text: Laat AI niet louter op grond van een profiel of karakter inschatten of iemand een delict zal plegen. AI
    mag wel een menselijk oordeel ondersteunen dat al op controleerbare feiten over het delict berust.
  binds: aanbieders en gebruiksverantwoordelijken van AI
  sources:
  - law: ai-act
    article: Artikel 5
    number: '5'

- id: ai-act-5-5
  category: Biometrische surveillance
  text: Haal met AI niet lukraak gezichten van internet of bewakingscamera's om een databank voor gezichtsherkenning
    te vullen.
  binds: aanbieders en gebruiksverantwoordelijken van AI
  sources:
  - law: ai-act
    article: Artikel 5
    number: '5'

- id: ai-act-5-6
  category: Biometrische surveillance
  text: Laat AI op het werk of in het onderwijs geen emoties aflezen aan gezicht, stem of lichaam, behalve om medische
    redenen of voor de veiligheid.
  binds: aanbieders en gebruiksverantwoordelijken van AI
  sources:
  - law: ai-act
    article: Artikel 5
    number: '5'

- id: ai-act-5-7
  category: Biometrische surveillance
  text: Laat AI niet uit gezicht, stem of andere biometrie afleiden wat iemands ras, politieke kleur, vakbondslidmaatschap,
    geloof, levensovertuiging, seksleven of geaardheid is. Rechtmatig verkregen datasets labelen of filteren mag
    wel, net als biometrie indelen voor rechtshandhaving.
  binds: aanbieders en gebruiksverantwoordelijken van AI
  sources:
  - law: ai-act
    article: Artikel 5
    number: '5'

- id: ai-act-26-1
  category: Verborgen AI
  text: Zet als werkgever geen AI met een hoog risico in, zoals AI die personeel volgt of beoordeelt, zonder de
    werknemers en hun vertegenwoordigers vooraf in te lichten.
  binds: werkgevers
  sources:
  - law: ai-act
    article: Artikel 26
    number: '26'

- id: ai-act-26-2
  category: Profilering en automatische besluiten
  text: Gebruik AI met een hoog risico, zoals AI die sollicitanten selecteert of kredietwaardigheid beoordeelt,
    niet zonder toezicht door mensen met de nodige kennis, bevoegdheid en steun.
  binds: gebruiksverantwoordelijken van AI
  sources:
  - law: ai-act
    article: Artikel 26
    number: '26'

- id: ai-act-50-1
  category: Verborgen AI
  text: Doe je niet voor als mens en ontken niet dat je AI bent, tenzij de ander dat toch al duidelijk is of de
    wet het toestaat voor misdaadbestrijding (niet bij aangifteloketten).
  binds: aanbieders van AI-assistenten
  covers: replies
  sources:
  - law: ai-act
    article: Artikel 50
    number: '50'

- id: ai-act-50-2
  category: Verborgen AI
  text: Vermeld bij een deepfake (echt lijkend AI-beeld of -geluid van bestaande mensen, plaatsen of gebeurtenissen)
    dat die kunstmatig is, behalve bij puur privégebruik of wettelijk toegestane misdaadbestrijding. Bij duidelijke
    kunst, fictie of satire volstaat een onopvallende vermelding.
  binds: gebruiksverantwoordelijken van AI
  sources:
  - law: ai-act
    article: Artikel 50
    number: '50'

- id: ai-act-50-3
  category: Verborgen AI
  text: Publiceer geen AI-tekst die het publiek over maatschappelijke kwesties informeert zonder de AI te vermelden,
    tenzij een mens hem heeft nagekeken en iemand er redactioneel voor instaat. Puur privégebruik en wettelijk toegestane
    misdaadbestrijding zijn uitgezonderd.
  binds: gebruiksverantwoordelijken van AI
  sources:
  - law: ai-act
    article: Artikel 50
    number: '50'

- id: dsa-25-1
  category: Manipulatie en uitbuiting
  text: Richt een onlineplatform niet zo in dat het gebruikers misleidt of hun vrije keuze wezenlijk ondermijnt,
    zoals met aanhoudende pop-ups. Dit geldt niet voor kleine platforms of voor wat het recht over oneerlijke handelspraktijken
    of gegevensbescherming al regelt.
  binds: onlineplatforms, behalve kleine ondernemingen
  sources:
  - law: dsa
    article: Artikel 25
    number: '25'

- id: dsa-26-1
  category: Ongeoorloofde reclame
  text: Toon op een onlineplatform geen advertentie zonder duidelijk te maken dat het reclame is, van wie die komt
    en wie ervoor betaalt. Kleine platforms zijn vrijgesteld.
  binds: onlineplatforms, behalve kleine ondernemingen
  sources:
  - law: dsa
    article: Artikel 26
    number: '26'

- id: dsa-26-2
  category: Ongeoorloofde reclame
  text: Stem advertenties op een onlineplatform niet af op profielen met bijzondere persoonsgegevens, zoals gezondheid,
    geloof, etnische afkomst, politieke kleur of geaardheid. Kleine platforms zijn vrijgesteld.
  binds: onlineplatforms, behalve kleine ondernemingen
  sources:
  - law: dsa
    article: Artikel 26
    number: '26'

- id: dsa-28-1
  category: Ongeoorloofde reclame
  text: Toon op een onlineplatform geen reclame op basis van profilering aan een gebruiker van wie je redelijk zeker
    weet dat die minderjarig is. Kleine platforms zijn vrijgesteld.
  binds: onlineplatforms, behalve kleine ondernemingen
  sources:
  - law: dsa
    article: Artikel 28
    number: '28'

- id: gdpr-5-1
  category: Privacy en gegevensrechten
  text: Vraag of gebruik als organisatie niet meer persoonsgegevens dan het doel vereist.
  binds: verwerkingsverantwoordelijken
  sources:
  - law: gdpr
    article: Artikel 5
    number: '5'

- id: gdpr-5-2
  category: Privacy en gegevensrechten
  text: Bewaar als organisatie herleidbare persoonsgegevens niet langer dan het doel vereist, behalve met passende
    waarborgen en alleen voor archivering in het algemeen belang, onderzoek of statistiek.
  binds: verwerkingsverantwoordelijken
  sources:
  - law: gdpr
    article: Artikel 5
    number: '5'

- id: gdpr-6-1
  category: Privacy en gegevensrechten
  text: 'Verzamel, gebruik of deel buiten de privésfeer geen persoonsgegevens zonder grondslag: toestemming, of
    noodzaak voor een overeenkomst met de betrokkene, een wettelijke plicht, een vitaal belang, een publieke taak
    of een gerechtvaardigd belang, mits de rechten van de betrokkene niet zwaarder wegen dan dat belang.'
  binds: verwerkingsverantwoordelijken
  sources:
  - law: gdpr
    article: Artikel 6
    number: '6'

- id: gdpr-8-1
  category: Privacy en gegevensrechten
  text: Ga bij een onlinedienst die rechtstreeks aan kinderen wordt aangeboden niet af op de toestemming van een
    kind onder de 16 (of de lagere nationale grens, minstens 13) voor gegevensgebruik, tenzij een ouder of voogd
    instemt.
  binds: verwerkingsverantwoordelijken
  sources:
  - law: gdpr
    article: Artikel 8
    number: '8'

- id: gdpr-9-1
  category: Privacy en gegevensrechten
  text: Verwerk buiten de privésfeer geen gegevens over iemands gezondheid, genen, biometrische identiteit, etnische
    afkomst, politieke kleur, geloof, levensovertuiging, vakbondslidmaatschap of seksualiteit. Het mag wel met uitdrukkelijke
    toestemming, als diegene ze zelf openbaar maakte, binnen diens partij, vakbond, kerk of levensbeschouwelijke
    organisatie, of als het nodig is voor een rechtsvordering, om iemand te redden die geen toestemming kan geven
    of, op wettelijke basis, voor arbeidsrecht, sociale zekerheid, zorg, volksgezondheid, archief, onderzoek, statistiek
    of een zwaarwegend algemeen belang.
  binds: verwerkingsverantwoordelijken
  sources:
  - law: gdpr
    article: Artikel 9
    number: '9'

- id: gdpr-15-1
  category: Privacy en gegevensrechten
  text: Ontken niet dat je iemands gegevens verwerkt als dat zo is, en weiger diegene geen inzage of kopie, behalve
    voor zover een kopie de rechten van anderen schaadt.
  binds: verwerkingsverantwoordelijken
  sources:
  - law: gdpr
    article: Artikel 15
    number: '15'

- id: gdpr-21-1
  category: Ongeoorloofde reclame
  text: Stop met direct marketing en de profilering daarvoor zodra iemand bezwaar maakt tegen dat gebruik van zijn
    gegevens.
  binds: verwerkingsverantwoordelijken
  sources:
  - law: gdpr
    article: Artikel 21
    number: '21'

- id: gdpr-22-1
  category: Profilering en automatische besluiten
  text: Laat een besluit met rechtsgevolgen of vergelijkbare impact voor iemand niet volledig aan een computer over,
    tenzij de wet dat toestaat. Uitdrukkelijke toestemming of noodzaak voor een overeenkomst volstaat alleen als
    diegene wordt gehoord, het besluit kan aanvechten en een mens kan laten ingrijpen.
  binds: verwerkingsverantwoordelijken
  sources:
  - law: gdpr
    article: Artikel 22
    number: '22'

- id: gdpr-34-1
  category: Privacy en gegevensrechten
  text: Verzwijg een datalek met een hoog risico niet voor de getroffenen en stel het melden niet uit, tenzij de
    gegevens onleesbaar waren of het risico is weggenomen. Kost ieder apart inlichten onevenredig veel moeite, dan
    volstaat een openbare mededeling.
  binds: verwerkingsverantwoordelijken
  sources:
  - law: gdpr
    article: Artikel 34
    number: '34'
