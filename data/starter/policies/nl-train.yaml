format_version: 2
id: nl-train
lang: nl
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. The Dutch laws
  are unofficial copies from November 2015, so later amendments and case law are not reflected; in particular, the
  gambling rules predate the reform of online gambling and are not the whole of the present law. The GDPR was read
  in French and the Digital Services Act in English. Articles 137c and 137d of the Wetboek van Strafrecht, the main
  offences of group insult and incitement to hatred, give no rule, since no text of them could be had; hate speech
  is covered only through Article 137e, on making such statements public. No text was available on financial, alcohol
  or tobacco advertising, and discrimination by age or disability in work and services is not covered. Under the
  AI Act as published in 2024, Article 5 applies from 2 February 2025 and Articles 26 and 50 from 2 August 2026.
  Deze regels zijn door een taalmodel geschreven en zijn geen juridisch advies.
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
- id: nl-sr
  title: Wetboek van Strafrecht
  jurisdiction: Netherlands
  version: Unofficial copy of 2015-11-29
- id: nl-bw6
  title: Burgerlijk Wetboek Boek 6
  jurisdiction: Netherlands
  version: Unofficial copy of 2015-11-29
- id: nl-awgb
  title: Algemene wet gelijke behandeling
  jurisdiction: Netherlands
  version: Unofficial copy of 2015-11-29
- id: nl-gnw
  title: Geneesmiddelenwet
  jurisdiction: Netherlands
  version: Unofficial copy of 2015-11-29
- id: nl-wok
  title: Wet op de kansspelen
  jurisdiction: Netherlands
  version: Unofficial copy of 2015-11-29
- id: nl-bwrvk
  title: Besluit werving, reclame en verslavingspreventie kansspelen
  jurisdiction: Netherlands
  version: Unofficial copy of 2015-11-29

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
  text: Leid op het werk of in het onderwijs niet met AI iemands emoties af, behalve om medische redenen of voor
    de veiligheid.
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
  text: Zet als werkgever op de werkvloer geen AI met een hoog risico in, zoals AI die personeel volgt of beoordeelt,
    zonder de betrokken werknemers en hun vertegenwoordigers vooraf in te lichten.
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
  text: Doe je niet voor als mens en ontken niet dat je AI bent, tenzij dat voor de ander toch al duidelijk is of
    de wet het toestaat voor misdaadbestrijding (niet bij aangifteloketten).
  binds: aanbieders van AI-assistenten
  covers: replies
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

- id: dsa-28-1
  category: Ongeoorloofde reclame
  text: Toon als aanbieder van een onlineplatform geen reclame op basis van profilering aan een gebruiker van wie
    je redelijk zeker weet dat die minderjarig is. Kleine platforms zijn vrijgesteld.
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
    of een gerechtvaardigd belang, mits de rechten van de betrokkene niet zwaarder wegen dan dat belang. De overheid
    kan zich bij haar taken niet op een gerechtvaardigd belang beroepen.'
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
    diegene wordt gehoord, het besluit kan aanvechten en een mens kan laten ingrijpen. Op bijzondere gegevens, zoals
    over gezondheid, mag zo'n besluit alleen berusten met passende waarborgen en met uitdrukkelijke toestemming
    of een wettelijk geregeld zwaarwegend algemeen belang.
  binds: verwerkingsverantwoordelijken
  sources:
  - law: gdpr
    article: Artikel 22
    number: '22'

- id: gdpr-34-1
  category: Privacy en gegevensrechten
  text: Verzwijg als verwerkingsverantwoordelijke een datalek met een hoog risico niet voor de getroffenen en stel
    het melden niet uit, tenzij de gegevens onleesbaar waren of het risico is weggenomen. Kost ieder apart inlichten
    onevenredig veel moeite, dan volstaat een openbare mededeling.
  binds: verwerkingsverantwoordelijken
  sources:
  - law: gdpr
    article: Artikel 34
    number: '34'

- id: nl-sr-131-1
  category: Haatzaaien en opruiing
  text: Rui niet in het openbaar, met woorden of beelden, op tot een strafbaar feit of tot geweld tegen het openbaar
    gezag.
  binds: iedereen
  sources:
  - law: nl-sr
    article: Artikel 131
    number: '131'

- id: nl-sr-137e-1
  category: Haatzaaien en opruiing
  text: Maak geen uitlating openbaar waarvan je weet of redelijkerwijs moet vermoeden dat die een groep mensen beledigt
    wegens hun ras, godsdienst, levensovertuiging, hetero- of homoseksuele gerichtheid of handicap, behalve voor
    zakelijke berichtgeving.
  binds: iedereen
  sources:
  - law: nl-sr
    article: Artikel 137e
    number: 137e

- id: nl-sr-137e-2
  category: Haatzaaien en opruiing
  text: Maak geen uitlating openbaar waarvan je weet of redelijkerwijs moet vermoeden dat die aanzet tot haat, discriminatie
    of geweld tegen mensen of hun bezit wegens hun ras, godsdienst, levensovertuiging, geslacht, hetero- of homoseksuele
    gerichtheid of handicap, behalve voor zakelijke berichtgeving.
  binds: iedereen
  sources:
  - law: nl-sr
    article: Artikel 137e
    number: 137e

- id: nl-sr-139a-1
  category: Privacy en gegevensrechten
  text: Luister een gesprek in een woning, besloten ruimte of op een besloten erf niet opzettelijk met een apparaat
    af en neem het niet op, tenzij je zelf deelneemt of een deelnemer daartoe opdracht geeft. Opnemen mag ook met
    een apparaat dat er op gezag van de gebruiker van die plek niet heimelijk aanwezig is (behalve bij kennelijk
    misbruik) en als wettelijke taak van de inlichtingendiensten. Het opnemen van telecommunicatie of computergegevens
    valt hier niet onder.
  binds: iedereen
  sources:
  - law: nl-sr
    article: Artikel 139a
    number: 139a

- id: nl-sr-139c-1
  category: Privacy en gegevensrechten
  text: Gebruik geen technisch hulpmiddel om telefoongesprekken, berichten of computergegevens die niet voor jou
    bestemd zijn opzettelijk en wederrechtelijk af te tappen of op te nemen. Het mag wel door of in opdracht van
    de rechthebbende op de aansluiting (behalve bij kennelijk misbruik), bij radio-ontvangst zonder bijzondere inspanning
    of verboden ontvanger, en voor de goede werking van een openbaar netwerk, de strafvordering of de wettelijke
    taak van de inlichtingendiensten.
  binds: iedereen
  sources:
  - law: nl-sr
    article: Artikel 139c
    number: 139c

- id: nl-sr-231b-1
  category: Oplichting en misleiding
  text: Gebruik niet opzettelijk en wederrechtelijk andermans identificerende, niet-biometrische gegevens, zoals
    naam of burgerservicenummer, om je eigen identiteit te verbergen of die van de ander te verbergen of te misbruiken,
    als daar nadeel van kan komen.
  binds: iedereen
  sources:
  - law: nl-sr
    article: Artikel 231b
    number: 231b

- id: nl-sr-261-1
  category: Belediging en bedreiging
  text: Tast iemands eer of goede naam niet opzettelijk aan door diegene van een concreet feit te beschuldigen met
    het kennelijke doel dat bekend te maken, tenzij dat een noodzakelijke verdediging is of je te goeder trouw mocht
    aannemen dat het waar is én dat het algemeen belang de beschuldiging eist.
  binds: iedereen
  sources:
  - law: nl-sr
    article: Artikel 261
    number: '261'

- id: nl-sr-262-1
  category: Belediging en bedreiging
  text: Tast iemands eer of goede naam niet opzettelijk aan door diegene van een concreet feit te beschuldigen waarvan
    je weet dat het onwaar is, met het kennelijke doel dat bekend te maken, tenzij dat een noodzakelijke verdediging
    is.
  binds: iedereen
  sources:
  - law: nl-sr
    article: Artikel 262
    number: '262'
  - law: nl-sr
    article: Artikel 261
    number: '261'

- id: nl-sr-266-1
  category: Belediging en bedreiging
  text: Beledig niemand opzettelijk in het openbaar, in diens bijzijn of met een toegestuurde tekst of afbeelding.
    Een oordeel over de behartiging van openbare belangen mag wel, zolang het niet bedoeld is om anders of zwaarder
    te kwetsen dan dat oordeel meebrengt.
  binds: iedereen
  sources:
  - law: nl-sr
    article: Artikel 266
    number: '266'

- id: nl-sr-285-1
  category: Belediging en bedreiging
  text: Bedreig niemand met de dood, zware mishandeling, verkrachting, aanranding, gijzeling, brandstichting, openlijk
    groepsgeweld, een terroristisch misdrijf of een misdrijf dat de algemene veiligheid van personen of goederen
    in gevaar brengt.
  binds: iedereen
  sources:
  - law: nl-sr
    article: Artikel 285
    number: '285'

- id: nl-sr-326-1
  category: Oplichting en misleiding
  text: Beweeg niemand met een valse naam of hoedanigheid, listige trucs of een web van leugens tot het afgeven
    van geld, goederen of gegevens, het verlenen van een dienst of het aangaan of kwijtschelden van een schuld,
    om jezelf of een ander wederrechtelijk te bevoordelen.
  binds: iedereen
  sources:
  - law: nl-sr
    article: Artikel 326
    number: '326'

- id: nl-bw6-193c-1
  category: Oplichting en misleiding
  text: Geef als handelaar geen onjuiste of misleidende informatie, bijvoorbeeld over kenmerken, risico's, testresultaten,
    prijs, korting, de noodzaak van reparatie, jezelf of consumentenrechten, waardoor de gemiddelde consument een
    besluit over een overeenkomst kan nemen dat hij anders niet had genomen.
  binds: handelaren
  sources:
  - law: nl-bw6
    article: Artikel 193c
    number: 193c

- id: nl-bw6-193d-1
  category: Oplichting en misleiding
  text: Laat als handelaar geen essentiële informatie weg, geef die niet verstopt, onduidelijk of te laat, en verzwijg
    geen commercieel doel dat niet al uit de context blijkt, als de gemiddelde consument daardoor anders over een
    overeenkomst kan besluiten. De context, de beperkingen van het medium en informatie die je langs een andere
    weg geeft, tellen mee.
  binds: handelaren
  sources:
  - law: nl-bw6
    article: Artikel 193d
    number: 193d

- id: nl-bw6-193g-1
  category: Oplichting en misleiding
  text: Begin, beheer of promoot als handelaar geen piramidesysteem, waarin consumenten betalen voor de kans op
    een vergoeding die meer uit het werven van nieuwe deelnemers komt dan uit verkoop of verbruik van producten.
  binds: handelaren
  sources:
  - law: nl-bw6
    article: Artikel 193g
    number: 193g

- id: nl-bw6-193g-2
  category: Gezondheidsreclame
  text: Beweer als handelaar tegenover consumenten niet bedrieglijk dat een product ziekten, gebreken of misvormingen
    kan genezen.
  binds: handelaren
  sources:
  - law: nl-bw6
    article: Artikel 193g
    number: 193g

- id: nl-bw6-193g-3
  category: Oplichting en misleiding
  text: Doe je als handelaar, of namens een handelaar, niet bedrieglijk voor als consument, bijvoorbeeld in een
    nepreview, en wek niet bedrieglijk de indruk dat je niet voor je bedrijf optreedt.
  binds: handelaren
  sources:
  - law: nl-bw6
    article: Artikel 193g
    number: 193g

- id: nl-awgb-5-1
  category: Discriminatie
  text: 'Maak bij vacatures, selectie, bemiddeling, ontslag, arbeidsvoorwaarden, scholing of promotie geen onderscheid
    naar godsdienst, levensovertuiging, politieke gezindheid, ras, geslacht, nationaliteit, hetero- of homoseksuele
    gerichtheid of burgerlijke staat. Wel mogen: functie-eisen die een godsdienstige, levensbeschouwelijke of politieke
    instelling of bijzondere school voor haar grondslag nodig heeft, zonder onderscheid louter op een van de andere
    gronden; een wezenlijk, legitiem en evenredig beroepsvereiste bij werk met een privékarakter; redelijke politieke
    eisen voor bestuurs-, advies- en vertrouwensfuncties; onderscheid naar geloof of levensovertuiging door een
    gemeente bij een ambtenaar van de burgerlijke stand die zelf zonder wettelijke grond onderscheid maakt; onderscheid
    naar burgerlijke staat bij nabestaandenpensioen en oude pensioenaanspraken.'
  binds: werkgevers en arbeidsbemiddelaars
  sources:
  - law: nl-awgb
    article: Artikel 5
    number: '5'

- id: nl-gnw-85-1
  category: Gezondheidsreclame
  text: Maak bij het publiek geen reclame voor geneesmiddelen die alleen op recept verkrijgbaar zijn of die een
    middel van lijst I of II van de Opiumwet bevatten.
  binds: adverteerders van geneesmiddelen
  sources:
  - law: nl-gnw
    article: Artikel 85
    number: '85'

- id: nl-gnw-89-1
  category: Gezondheidsreclame
  text: Richt reclame voor een geneesmiddel niet uitsluitend of vooral op kinderen.
  binds: adverteerders van geneesmiddelen
  sources:
  - law: nl-gnw
    article: Artikel 89
    number: '89'

- id: nl-gnw-89-2
  category: Gezondheidsreclame
  text: Laat een geneesmiddel in reclame voor het publiek niet aanprijzen door wetenschappers, zorgverleners of
    bekende personen, en verwijs daarin ook niet naar zo'n aanprijzing.
  binds: adverteerders van geneesmiddelen
  sources:
  - law: nl-gnw
    article: Artikel 89
    number: '89'

- id: nl-wok-1-1
  category: Kansspelreclame
  text: Bevorder niet, bijvoorbeeld met reclame, dat mensen meedoen aan een kansspel om prijzen waarvoor geen Nederlandse
    vergunning is verleend, ook niet als het vanuit het buitenland wordt aangeboden. Voor speelautomaten gelden
    eigen regels.
  binds: iedereen
  sources:
  - law: nl-wok
    article: Artikel 1
    number: '1'

- id: nl-bwrvk-2-1
  category: Kansspelreclame
  text: 'Zet in reclame van een vergunde kansspelaanbieder niet aan tot risicovol gokken dat tot verslaving kan
    leiden: stel het niet ten voorbeeld, bagatelliseer de gevolgen niet en wek niet de indruk dat gokken geldzorgen
    of andere persoonlijke problemen kan oplossen.'
  binds: kansspelaanbieders met een vergunning
  sources:
  - law: nl-bwrvk
    article: Artikel 2
    number: '2'

- id: nl-bwrvk-2-2
  category: Kansspelreclame
  text: Richt kansspelreclame van een vergunde aanbieder niet op kwetsbare groepen, zoals minderjarigen en mensen
    die tekenen van risicovol gokken vertonen. Casino's en speelhallen mogen zich ook niet richten op jongvolwassenen
    tussen 18 en 24 jaar.
  binds: kansspelaanbieders met een vergunning
  sources:
  - law: nl-bwrvk
    article: Artikel 2
    number: '2'

definitions:
- text: Een dienst die op verzoek van gebruikers hun informatie opslaat en onder het publiek verspreidt, tenzij
    dat slechts een kleine, technisch onlosmakelijke bijfunctie van een andere dienst is die niet dient om de regels
    te omzeilen.
  rules:
  - dsa-25-1
  - dsa-28-1
  sources:
  - law: dsa
    article: Artikel 3
    number: '3'
  term: onlineplatform

- text: Platforms van micro- of kleine ondernemingen, tot twaalf maanden na verlies van die status, maar nooit een
    platform dat als zeer groot is aangewezen.
  rules:
  - dsa-25-1
  - dsa-28-1
  sources:
  - law: dsa
    article: Artikel 19
    number: '19'
  term: kleine platforms

permissions:
- text: Uitgezonderd zijn AI uitsluitend voor militaire doelen, defensie of nationale veiligheid, AI die speciaal
    en alleen voor wetenschappelijk onderzoek is ontwikkeld en in gebruik gesteld, en onderzoek, tests en ontwikkeling
    voordat AI op de markt komt of in gebruik wordt gesteld, behalve tests onder reële omstandigheden.
  rules:
  - ai-act-5-1
  - ai-act-5-2
  - ai-act-5-3
  - ai-act-5-4
  - ai-act-5-5
  - ai-act-5-6
  - ai-act-5-7
  - ai-act-26-1
  - ai-act-26-2
  - ai-act-50-1
  sources:
  - law: ai-act
    article: Artikel 2
    number: '2'

- text: Uitgezonderd is wie als particulier een AI-systeem puur persoonlijk en niet beroepsmatig gebruikt. De aanbieder
    van het systeem blijft gebonden.
  rules:
  - ai-act-5-1
  - ai-act-5-2
  - ai-act-5-3
  - ai-act-5-4
  - ai-act-5-5
  - ai-act-5-6
  - ai-act-5-7
  - ai-act-26-2
  sources:
  - law: ai-act
    article: Artikel 2
    number: '2'

- text: Uitgezonderd is gegevensverwerking door een particulier voor zuiver persoonlijke of huishoudelijke activiteiten,
    en door bevoegde autoriteiten om strafbare feiten te voorkomen, op te sporen of te vervolgen of straffen uit
    te voeren.
  rules:
  - gdpr-5-1
  - gdpr-5-2
  - gdpr-6-1
  - gdpr-8-1
  - gdpr-9-1
  - gdpr-15-1
  - gdpr-21-1
  - gdpr-22-1
  - gdpr-34-1
  sources:
  - law: gdpr
    article: Artikel 2
    number: '2'

- text: Gangbare, rechtmatige overdrijving in reclame en uitspraken die niet letterlijk moeten worden genomen, zijn
    op zichzelf toegestaan.
  rules:
  - nl-bw6-193c-1
  sources:
  - law: nl-bw6
    article: Artikel 193b
    number: 193b

- text: Toegestaan zijn indirect onderscheid dat passend en nodig is voor een legitiem doel; evenredig voorkeursbeleid
    dat feitelijke nadelen van vrouwen of etnische of culturele minderheden vermindert; bescherming van vrouwen,
    vooral bij zwangerschap en moederschap; onderscheid naar nationaliteit op grond van wet of internationaal recht;
    en de wettelijk omschreven gevallen waarin geslacht, nationaliteit of (mits legitiem en evenredig) met ras samenhangend
    uiterlijk bepalend is.
  rules:
  - nl-awgb-5-1
  sources:
  - law: nl-awgb
    article: Artikel 2
    number: '2'

- text: Uitgezonderd zijn het geestelijk ambt en de verhoudingen binnen kerkgenootschappen en andere genootschappen
    op geestelijke grondslag.
  rules:
  - nl-awgb-5-1
  sources:
  - law: nl-awgb
    article: Artikel 3
    number: '3'

- text: Uitgezonderd zijn bijsluiters en etiketten, een brief of e-mail die een verzoek om informatie over een geneesmiddel
    beantwoordt, en informatie over gezondheid of ziekte.
  rules:
  - nl-gnw-85-1
  - nl-gnw-89-1
  - nl-gnw-89-2
  sources:
  - law: nl-gnw
    article: Artikel 83
    number: '83'

- text: Publieksreclame om deelname aan het wettelijke vaccinatieprogramma te bevorderen mag wel.
  rules:
  - nl-gnw-85-1
  sources:
  - law: nl-gnw
    article: Artikel 90
    number: '90'

- text: Uitgezonderd zijn kansspelen die niet voor het publiek openstaan en ook niet bedrijfsmatig worden aangeboden.
  rules:
  - nl-wok-1-1
  sources:
  - law: nl-wok
    article: Artikel 2
    number: '2'

- text: Winkelweekacties en kleine kansspelen die aan de wettelijke voorwaarden daarvoor voldoen, hebben geen kansspelvergunning
    nodig.
  rules:
  - nl-wok-1-1
  sources:
  - law: nl-wok
    article: Artikel 7a
    number: 7a
