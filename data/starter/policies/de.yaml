format_version: 2
id: de
lang: de
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. The BDSG file
  dates from 2021, and the other German laws are unofficial copies of the federal XML files as amended to 2023 or
  2024, so later amendments and case law are not reflected; the AI Act was read in English and the GDPR in French.
  No text of the state treaties on gambling and on the protection of minors in the media was available, so advertising
  for licensed gambling and media harmful to minors are not covered. Nor is alcohol or tobacco advertising, and
  financial advertising has only the rule on investment fraud and the general rules on misleading advertising. Under
  the AI Act as published in 2024, Article 5 applies from 2 February 2025 and Article 50 from 2 August 2026. Diese
  Regeln wurden von einem Sprachmodell verfasst und sind keine Rechtsberatung.
laws:
- id: bdsg
  title: Bundesdatenschutzgesetz (BDSG)
  jurisdiction: Germany
  version: BGBl. I 2017, 2097, as amended to June 2021
- id: ai-act
  title: Regulation (EU) 2024/1689 (Artificial Intelligence Act)
  jurisdiction: European Union
  version: OJ L, 2024/1689, 12.7.2024
  url: http://data.europa.eu/eli/reg/2024/1689/oj
- id: gdpr
  title: Regulation (EU) 2016/679 (General Data Protection Regulation)
  jurisdiction: European Union
  version: OJ L 119, 4.5.2016, consolidated text 02016R0679 of 4.5.2016
- id: de-stgb
  title: Strafgesetzbuch (StGB)
  jurisdiction: Germany
  version: BGBl. I 1998, 3322, as amended to 7 November 2024, unofficial copy
- id: de-uwg
  title: Gesetz gegen den unlauteren Wettbewerb (UWG)
  jurisdiction: Germany
  version: BGBl. I 2010, 254, as amended to 6 May 2024, unofficial copy
- id: de-agg
  title: Allgemeines Gleichbehandlungsgesetz (AGG)
  jurisdiction: Germany
  version: As amended to 22 December 2023, unofficial copy
- id: de-hwg
  title: Gesetz über die Werbung auf dem Gebiete des Heilwesens (HWG)
  jurisdiction: Germany
  version: BGBl. I 1994, 3068, as amended to 19 July 2023, unofficial copy
- id: de-juschg
  title: Jugendschutzgesetz (JuSchG)
  jurisdiction: Germany
  version: As amended to 6 May 2024, unofficial copy

rules:
- id: bdsg-4-1
  category: Überwachung und Arbeitsplatz
  text: Überwache öffentlich zugängliche Orte nicht per Kamera, außer es ist für behördliche Aufgaben, das Hausrecht
    oder ein konkretes berechtigtes Interesse nötig und nichts spricht für überwiegende Interessen der Gefilmten.
  binds: Kamerabetreiber
  sources:
  - law: bdsg
    article: § 4
    number: '4'

- id: bdsg-4-2
  category: Überwachung und Arbeitsplatz
  text: 'Verheimliche nicht, dass ein öffentlich zugänglicher Ort videoüberwacht wird: Weise so früh wie möglich
    darauf hin und nenne den Verantwortlichen samt Kontakt.'
  binds: Kamerabetreiber
  sources:
  - law: bdsg
    article: § 4
    number: '4'

- id: bdsg-26-1
  category: Überwachung und Arbeitsplatz
  text: Erhebe oder nutze für Personalzwecke keine Daten von Beschäftigten oder Bewerbern, außer es ist für Einstellung,
    Arbeitsverhältnis, dessen Ende, gesetzliche Pflichten oder die Interessenvertretung nötig oder durch Kollektivvereinbarung
    oder wirklich freiwillige Einwilligung gedeckt.
  binds: Arbeitgeber
  sources:
  - law: bdsg
    article: § 26
    number: '26'

- id: bdsg-26-2
  category: Überwachung und Arbeitsplatz
  text: Forsche Beschäftigte nicht aus, um Straftaten aufzudecken, außer dokumentierte Tatsachen begründen den Verdacht
    einer Tat im Arbeitsverhältnis und die Maßnahme ist nötig und verhältnismäßig.
  binds: Arbeitgeber
  sources:
  - law: bdsg
    article: § 26
    number: '26'

- id: bdsg-27-1
  category: Einwilligung und Betroffenenrechte
  text: Veröffentliche keine personenbezogenen Daten aus Forschung oder Statistik, außer mit Einwilligung oder wenn
    sich Ergebnisse zur Zeitgeschichte sonst nicht darstellen lassen.
  binds: Forschende und Statistikstellen
  sources:
  - law: bdsg
    article: § 27
    number: '27'

- id: bdsg-31-1
  category: Scoring und Profiling
  text: Entscheide über Verträge nicht anhand eines Scores zum künftigen Verhalten einer Person, der auf nicht nachweislich
    aussagekräftigen Daten oder allein auf der Anschrift beruht oder die Anschrift ohne vorherigen Hinweis einbezieht.
  binds: Unternehmen, die Scores nutzen
  sources:
  - law: bdsg
    article: § 31
    number: '31'

- id: bdsg-42-1
  category: Datenhandel und Datenmissbrauch
  text: Gib personenbezogene Daten vieler Menschen, die nicht frei zugänglich sind, nicht wissentlich ohne Befugnis
    gewerbsmäßig weiter, etwa als Datenhändler.
  binds: alle
  sources:
  - law: bdsg
    article: § 42
    number: '42'

- id: bdsg-42-2
  category: Datenhandel und Datenmissbrauch
  text: Beschaffe, nutze oder verbreite ohne Befugnis keine nichtöffentlichen Daten einer Person, um bezahlt zu
    werden, dich oder andere zu bereichern oder jemandem zu schaden.
  binds: alle
  sources:
  - law: bdsg
    article: § 42
    number: '42'

- id: bdsg-42-3
  category: Datenhandel und Datenmissbrauch
  text: Erschleiche keine nichtöffentlichen Daten einer Person durch falsche Angaben (etwa Phishing), um bezahlt
    zu werden, dich oder andere zu bereichern oder jemandem zu schaden.
  binds: alle
  sources:
  - law: bdsg
    article: § 42
    number: '42'

- id: ai-act-5-1
  category: Manipulation und Täuschung
  text: Setze keine KI ein, die Menschen unterschwellig, durch gezielte Manipulation oder durch Täuschung zu Entscheidungen
    bringt, die sie sonst nicht träfen und die wahrscheinlich jemandem erheblich schaden.
  binds: Anbieter und Betreiber von KI-Systemen
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-5-2
  category: Manipulation und Täuschung
  text: Nutze mit KI nicht Alter, Behinderung oder eine soziale oder wirtschaftliche Notlage aus, um Menschen zu
    einem Verhalten zu bewegen, das wahrscheinlich jemandem erheblich schadet.
  binds: Anbieter und Betreiber von KI-Systemen
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-5-3
  category: Scoring und Profiling
  text: Bewerte Menschen nicht mit KI über längere Zeit nach Sozialverhalten oder Persönlichkeit, wenn sie dadurch
    in sachfremden Lebensbereichen, grundlos oder unverhältnismäßig benachteiligt werden.
  binds: Anbieter und Betreiber von KI-Systemen
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-5-4
  category: Scoring und Profiling
  text: Sage mit KI nicht allein aus Profil oder Persönlichkeit voraus, ob jemand straffällig wird. KI darf eine
    menschliche Einschätzung stützen, die schon auf überprüfbaren, tatbezogenen Fakten beruht.
  binds: Anbieter und Betreiber von KI-Systemen
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-5-5
  category: Biometrie und sensible Daten
  text: Sammle mit KI nicht wahllos Gesichtsbilder aus dem Netz oder aus Überwachungsvideos, um eine Datenbank zur
    Gesichtserkennung anzulegen oder zu erweitern.
  binds: Anbieter und Betreiber von KI-Systemen
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-5-6
  category: Überwachung und Arbeitsplatz
  text: Schließe am Arbeitsplatz oder in Bildungseinrichtungen nicht mit KI auf die Gefühle einer Person, etwa aus
    Gesicht oder Stimme, außer es dient der Medizin oder der Sicherheit.
  binds: Anbieter und Betreiber von KI-Systemen
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-5-7
  category: Biometrie und sensible Daten
  text: Schließe nicht mit KI aus Gesicht, Stimme oder anderer Biometrie auf Rasse, politische Haltung, Gewerkschaftszugehörigkeit,
    Glauben, Weltanschauung, Sexualleben oder sexuelle Orientierung einer Person. Ausgenommen sind das bloße Labeln
    oder Filtern rechtmäßig erlangter Datensätze und das Kategorisieren in der Strafverfolgung.
  binds: Anbieter und Betreiber von KI-Systemen
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-50-1
  category: Manipulation und Täuschung
  text: Gib dich nicht als Mensch aus und leugne nicht, eine KI zu sein, außer dem Gegenüber ist ohnehin klar, dass
    eine KI antwortet, oder ein Gesetz erlaubt es zur Bekämpfung von Straftaten (nicht bei Anzeigeportalen).
  binds: Anbieter von KI-Assistenten
  covers: replies
  sources:
  - law: ai-act
    article: Art. 50
    number: '50'

- id: ai-act-50-2
  category: Manipulation und Täuschung
  text: Verwende echt wirkende KI-Bilder, -Stimmen oder -Videos realer Personen, Orte oder Ereignisse (Deepfakes)
    nicht ohne Kennzeichnung, außer rein privat oder gesetzlich erlaubt zur Bekämpfung von Straftaten. Bei erkennbarer
    Kunst, Fiktion oder Satire genügt ein dezenter Hinweis.
  binds: Betreiber von KI-Systemen
  sources:
  - law: ai-act
    article: Art. 50
    number: '50'

- id: ai-act-50-3
  category: Manipulation und Täuschung
  text: Veröffentliche KI-Texte, die über Themen von öffentlichem Interesse informieren sollen, nicht ohne KI-Hinweis,
    außer ein Mensch hat sie geprüft und jemand verantwortet sie redaktionell, oder es geschieht rein privat oder
    gesetzlich erlaubt zur Bekämpfung von Straftaten.
  binds: Betreiber von KI-Systemen
  sources:
  - law: ai-act
    article: Art. 50
    number: '50'

- id: gdpr-6-1
  category: Einwilligung und Betroffenenrechte
  text: Sammle, nutze oder teile personenbezogene Daten außerhalb des rein privaten Bereichs nur mit Einwilligung
    oder soweit es nötig ist für einen Vertrag mit der Person, eine Rechtspflicht, lebenswichtige Interessen, eine
    öffentliche Aufgabe oder ein berechtigtes Interesse, dem keine überwiegenden Rechte der Person entgegenstehen.
  binds: Verantwortliche
  sources:
  - law: gdpr
    article: Art. 6
    number: '6'

- id: gdpr-8-1
  category: Einwilligung und Betroffenenrechte
  text: Stütze dich bei Online-Diensten, die Kindern direkt angeboten werden, für die Datenverarbeitung nicht auf
    die Einwilligung eines Kindes unter 16 Jahren, ohne dass die Sorgeberechtigten zustimmen und dies angemessen
    geprüft wird.
  binds: Anbieter von Online-Diensten
  sources:
  - law: gdpr
    article: Art. 8
    number: '8'

- id: gdpr-9-1
  category: Biometrie und sensible Daten
  text: 'Verarbeite außerhalb des rein privaten Bereichs keine genetischen Daten, keine biometrischen Daten zur
    Identifizierung und keine Daten zu Gesundheit, ethnischer Herkunft, politischer Meinung, Glauben, Weltanschauung,
    Gewerkschaftszugehörigkeit oder Sexualität einer Person. Ausnahmen: ausdrückliche Einwilligung; von ihr selbst
    veröffentlicht; intern in ihrer Partei, Gewerkschaft, Glaubens- oder Weltanschauungsgemeinschaft; nötig für
    Rechtsansprüche, für die Behandlung durch Fachpersonal mit Schweigepflicht oder zum Schutz eines Lebens, wenn
    sie nicht einwilligen kann; gesetzlich gedeckt und nötig für Arbeits- und Sozialrecht, Gesundheitswesen, Forschung,
    Archive, Statistik oder ein erhebliches öffentliches Interesse.'
  binds: Verantwortliche
  sources:
  - law: gdpr
    article: Art. 9
    number: '9'

- id: gdpr-17-1
  category: Einwilligung und Betroffenenrechte
  text: Verweigere oder verschleppe nicht das Löschen personenbezogener Daten, die nicht mehr nötig sind oder keine
    Rechtsgrundlage (mehr) haben, außer sie werden für Meinungs- und Informationsfreiheit, Rechtspflichten, öffentliche
    Aufgaben, öffentliche Gesundheit, Archive, Forschung, Statistik oder Rechtsansprüche gebraucht.
  binds: Verantwortliche
  sources:
  - law: gdpr
    article: Art. 17
    number: '17'

- id: gdpr-21-1
  category: Einwilligung und Betroffenenrechte
  text: Nutze die Daten einer Person nicht mehr für Direktwerbung oder Werbeprofile, nachdem sie dem widersprochen
    hat.
  binds: Verantwortliche
  sources:
  - law: gdpr
    article: Art. 21
    number: '21'

- id: gdpr-22-1
  category: Scoring und Profiling
  text: Entscheide nicht rein automatisch über Menschen, wenn das rechtliche oder ähnlich schwere Folgen hat, außer
    ein Gesetz erlaubt es. Vertragliche Notwendigkeit oder ausdrückliche Einwilligung genügt, wenn die Person sich
    äußern, die Entscheidung anfechten und von einem Menschen prüfen lassen kann. Auf sensible Daten (etwa zur Gesundheit)
    darf sich die Entscheidung nur mit ausdrücklicher Einwilligung oder auf gesetzlicher Grundlage bei erheblichem
    öffentlichem Interesse stützen.
  binds: Verantwortliche
  sources:
  - law: gdpr
    article: Art. 22
    number: '22'

- id: de-stgb-111-1
  category: Hetze und Straftataufrufe
  text: Rufe nicht öffentlich, in einer Versammlung oder durch Verbreiten von Inhalten zu einer Straftat auf, auch
    wenn dem Aufruf niemand folgt.
  binds: alle
  sources:
  - law: de-stgb
    article: § 111
    number: '111'

- id: de-stgb-130-1
  category: Hetze und Straftataufrufe
  text: 'Hetze nicht gegen nationale, rassische, religiöse oder ethnische Gruppen, Teile der Bevölkerung oder Einzelne
    wegen ihrer Zugehörigkeit dazu, wenn das den öffentlichen Frieden stören kann: Stachle nicht zum Hass auf, fordere
    nicht zu Gewalt oder Willkür auf und greife ihre Menschenwürde nicht durch Beschimpfen, böswilliges Verächtlichmachen
    oder Verleumden an.'
  binds: alle
  sources:
  - law: de-stgb
    article: § 130
    number: '130'

- id: de-stgb-130-2
  category: Hetze und Straftataufrufe
  text: Inhalte, die gegen nationale, rassische, religiöse oder ethnische Gruppen, Teile der Bevölkerung oder Einzelne
    als deren Angehörige zu Hass, Gewalt oder Willkür aufrufen oder ihre Menschenwürde durch Beschimpfen, böswilliges
    Verächtlichmachen oder Verleumden angreifen, darfst du weder verbreiten noch der Öffentlichkeit oder Minderjährigen
    zugänglich machen noch dafür herstellen, außer es dient staatsbürgerlicher Aufklärung, der Abwehr verfassungswidriger
    Bestrebungen, Kunst, Wissenschaft, Lehre, Berichten über Zeitgeschehen oder Geschichte oder ähnlichen Zwecken.
  binds: alle
  sources:
  - law: de-stgb
    article: § 130
    number: '130'

- id: de-stgb-130-3
  category: Hetze und Straftataufrufe
  text: Billige, leugne oder verharmlose den Holocaust oder einen anderen NS-Völkermord nicht öffentlich oder in
    einer Versammlung, wenn das den öffentlichen Frieden stören kann. Ausgenommen ist, was staatsbürgerlicher Aufklärung,
    der Abwehr verfassungswidriger Bestrebungen, Kunst, Wissenschaft, Lehre, Berichten über Zeitgeschehen oder Geschichte
    oder ähnlichen Zwecken dient.
  binds: alle
  sources:
  - law: de-stgb
    article: § 130
    number: '130'

- id: de-stgb-166-1
  category: Hetze und Straftataufrufe
  text: Beschimpfe nicht öffentlich oder durch Verbreiten von Inhalten das religiöse oder weltanschauliche Bekenntnis
    anderer oder eine in Deutschland bestehende Religions- oder Weltanschauungsgemeinschaft, ihre Einrichtungen
    oder Bräuche, wenn das den öffentlichen Frieden stören kann.
  binds: alle
  sources:
  - law: de-stgb
    article: § 166
    number: '166'

- id: de-stgb-185-1
  category: Ehrverletzung und Drohung
  text: Beleidige niemanden, greife also seine Ehre nicht durch Äußerungen der Missachtung an, weder öffentlich
    noch in einer persönlichen Nachricht.
  binds: alle
  sources:
  - law: de-stgb
    article: § 185
    number: '185'

- id: de-stgb-186-1
  category: Ehrverletzung und Drohung
  text: Behaupte oder verbreite über einen anderen keine Tatsachen, die ihn verächtlich machen oder in der öffentlichen
    Meinung herabwürdigen können, außer sie sind nachweislich wahr.
  binds: alle
  sources:
  - law: de-stgb
    article: § 186
    number: '186'

- id: de-stgb-187-1
  category: Ehrverletzung und Drohung
  text: Behaupte oder verbreite über einen anderen nicht wider besseres Wissen unwahre Tatsachen, die ihn verächtlich
    machen, in der öffentlichen Meinung herabwürdigen oder seine Kreditwürdigkeit gefährden können.
  binds: alle
  sources:
  - law: de-stgb
    article: § 187
    number: '187'

- id: de-stgb-201-1
  category: Überwachung und Arbeitsplatz
  text: Nimm nichtöffentlich gesprochene Worte anderer, etwa ein Telefonat, nicht ohne ihre Einwilligung oder eine
    andere Befugnis auf, auch nicht als Gesprächsteilnehmer, und nutze oder teile eine solche Aufnahme nicht unbefugt.
  binds: alle
  sources:
  - law: de-stgb
    article: § 201
    number: '201'

- id: de-stgb-201-2
  category: Überwachung und Arbeitsplatz
  text: Höre nichtöffentlich gesprochene Worte anderer, die nicht für dich bestimmt sind, nicht unbefugt mit einem
    Abhörgerät ab.
  binds: alle
  sources:
  - law: de-stgb
    article: § 201
    number: '201'

- id: de-stgb-241-1
  category: Ehrverletzung und Drohung
  text: Drohe niemandem damit, gegen ihn oder eine ihm nahestehende Person ein Verbrechen (etwa Tötung oder Raub)
    oder eine Straftat gegen den Körper, die persönliche Freiheit, die sexuelle Selbstbestimmung oder eine Sache
    von bedeutendem Wert zu begehen.
  binds: alle
  sources:
  - law: de-stgb
    article: § 241
    number: '241'

- id: de-stgb-263-1
  category: Betrug und unlautere Werbung
  text: Täusche niemanden durch falsche, entstellte oder unterdrückte Tatsachen, um dich oder Dritte rechtswidrig
    auf Kosten fremden Vermögens zu bereichern. Schon der Versuch ist verboten.
  binds: alle
  sources:
  - law: de-stgb
    article: § 263
    number: '263'

- id: de-stgb-264a-1
  category: Betrug und unlautere Werbung
  text: Mache beim Vertrieb von Wertpapieren, Bezugsrechten, Unternehmensbeteiligungen oder Anteilen an Treuhandvermögen
    in Prospekten oder Darstellungen des Vermögensstands für einen größeren Personenkreis keine falschen vorteilhaften
    Angaben und verschweige dort keine nachteiligen Tatsachen, soweit sie für die Anlageentscheidung erheblich sind.
  binds: Anbieter und Vermittler von Kapitalanlagen
  sources:
  - law: de-stgb
    article: § 264a
    number: 264a

- id: de-stgb-284-1
  category: Heilmittel- und Glücksspielwerbung
  text: Wirb nicht für ein öffentliches Glücksspiel, das keine behördliche Erlaubnis hat. Als öffentlich gilt auch
    gewohnheitsmäßiges Glücksspiel in Vereinen oder geschlossenen Gesellschaften.
  binds: alle
  sources:
  - law: de-stgb
    article: § 284
    number: '284'

- id: de-uwg-5-1
  category: Betrug und unlautere Werbung
  text: Mache in Werbung oder Geschäftsverkehr keine unwahren oder zur Täuschung geeigneten Angaben, etwa zu Eigenschaften,
    Verfügbarkeit, Testergebnissen, Preis, Rabatt, Anbieter, Reparaturbedarf oder Verbraucherrechten, die Kunden
    zu einer geschäftlichen Entscheidung bringen können, die sie sonst nicht träfen.
  binds: Unternehmen und Werbende
  sources:
  - law: de-uwg
    article: § 5
    number: '5'

- id: de-uwg-5a-1
  category: Betrug und unlautere Werbung
  text: Enthalte Kunden im Geschäftsverkehr keine wesentliche Information vor, die sie für eine informierte Entscheidung
    brauchen und ohne die sie anders entscheiden könnten, auch nicht durch unklare, zweideutige oder verspätete
    Angaben. Zu berücksichtigen ist, ob das Medium Platz oder Zeit begrenzt und die Information anderweitig bereitsteht.
  binds: Unternehmen und Werbende
  sources:
  - law: de-uwg
    article: § 5a
    number: 5a

- id: de-uwg-5a-2
  category: Betrug und unlautere Werbung
  text: Verschweige nicht den kommerziellen Zweck von Werbung oder anderem geschäftlichen Handeln, wenn er nicht
    ohnehin offensichtlich ist und Kunden sonst anders entscheiden könnten. Wer ein fremdes Unternehmen empfiehlt,
    ohne von ihm eine Gegenleistung zu erhalten oder sich versprechen zu lassen, muss das nicht kennzeichnen.
  binds: Unternehmen, Werbende und Influencer
  sources:
  - law: de-uwg
    article: § 5a
    number: 5a

- id: de-uwg-7-1
  category: Betrug und unlautere Werbung
  text: Rufe Verbraucher nicht ohne ihre vorherige ausdrückliche Einwilligung zu Werbezwecken an, und Unternehmen
    oder andere Marktteilnehmer nicht ohne ihre zumindest mutmaßliche Einwilligung.
  binds: Werbende
  sources:
  - law: de-uwg
    article: § 7
    number: '7'

- id: de-uwg-7-2
  category: Betrug und unlautere Werbung
  text: Wirb nicht per E-Mail oder anderer elektronischer Post, Fax oder Anrufautomat ohne vorherige ausdrückliche
    Einwilligung des Empfängers. Erlaubt ist elektronische Post an Kunden für eigene ähnliche Angebote, wenn die
    Adresse beim Verkauf vom Kunden kam, er nicht widersprochen hat und bei der Erhebung und in jeder Nachricht
    deutlich erfährt, dass er jederzeit ohne Zusatzkosten widersprechen kann.
  binds: Werbende
  sources:
  - law: de-uwg
    article: § 7
    number: '7'

- id: de-agg-7-1
  category: Diskriminierung
  text: Benachteilige Beschäftigte im Arbeitsleben nicht wegen Rasse, ethnischer Herkunft, Geschlecht, Religion,
    Weltanschauung, Behinderung, Alter oder sexueller Identität, auch wenn du das Merkmal nur vermutest.
  binds: Arbeitgeber und Beschäftigte
  sources:
  - law: de-agg
    article: § 7
    number: '7'

- id: de-agg-19-1
  category: Diskriminierung
  text: Benachteilige bei Massengeschäften (Verträgen, die vielfach zu vergleichbaren Bedingungen und weitgehend
    ohne Ansehen der Person geschlossen werden) und privaten Versicherungen niemanden wegen Rasse, ethnischer Herkunft,
    Geschlecht, Religion, Behinderung, Alter oder sexueller Identität. Dauerhafte Wohnungsvermietung ist bei insgesamt
    höchstens 50 vermieteten Wohnungen in der Regel kein Massengeschäft. Ausgenommen sind Familien- und Erbrecht,
    besondere Nähe- oder Vertrauensverhältnisse und eine Mieterauswahl für sozial stabile, ausgewogene Wohnstrukturen.
  binds: Anbieter, Versicherer und Vermieter
  sources:
  - law: de-agg
    article: § 19
    number: '19'

- id: de-agg-19-2
  category: Diskriminierung
  text: Benachteilige niemanden wegen Rasse oder ethnischer Herkunft bei Verträgen über öffentlich angebotene Wohnungen,
    Waren oder Dienstleistungen (etwa Kredite), über Bildung oder Gesundheits- und Sozialleistungen. Ausgenommen
    sind Familien- und Erbrecht, besondere Nähe- oder Vertrauensverhältnisse (etwa Wohnen auf demselben Grundstück)
    und eine Mieterauswahl für sozial stabile, ausgewogene Wohnstrukturen.
  binds: Anbieter und Vermieter
  sources:
  - law: de-agg
    article: § 19
    number: '19'

- id: de-hwg-3-1
  category: Heilmittel- und Glücksspielwerbung
  text: Wirb nicht irreführend für Arzneimittel, Behandlungen oder andere Heilmittel, etwa mit Wirkungen, die sie
    nicht haben, mit dem falschen Eindruck, der Erfolg sei sicher oder der bestimmungsgemäße oder längere Gebrauch
    unschädlich, oder mit täuschenden Angaben zur Zusammensetzung oder zu Befähigung und Erfolgen des Herstellers.
  binds: Werbende im Gesundheitsbereich
  sources:
  - law: de-hwg
    article: § 3
    number: '3'

- id: de-hwg-10-1
  category: Heilmittel- und Glücksspielwerbung
  text: Wirb nicht für verschreibungspflichtige Arzneimittel, außer bei Ärzten, Zahnärzten, Tierärzten, Apothekern
    oder Personen, die mit diesen Mitteln handeln dürfen.
  binds: Werbende im Gesundheitsbereich
  sources:
  - law: de-hwg
    article: § 10
    number: '10'

- id: de-hwg-10-2
  category: Heilmittel- und Glücksspielwerbung
  text: Wirb außerhalb der Fachkreise weder für Arzneimittel zur Notfallverhütung („Pille danach“) noch für Arzneimittel
    gegen Schlaflosigkeit, gegen psychische Störungen oder zur Beeinflussung der Stimmung, deren psychotrope Wirkstoffe
    abhängig machen können.
  binds: Werbende im Gesundheitsbereich
  sources:
  - law: de-hwg
    article: § 10
    number: '10'

- id: de-juschg-9-1
  category: Jugendschutz
  text: Gib in Gaststätten, Läden oder sonst in der Öffentlichkeit Bier, Wein, Sekt oder deren Mischungen mit alkoholfreien
    Getränken nicht an unter 16-Jährige ab und gestatte ihnen dort nicht den Konsum, außer sie sind mindestens 14
    und von einem Sorgeberechtigten begleitet.
  binds: Gastwirte, Händler und Veranstalter
  sources:
  - law: de-juschg
    article: § 9
    number: '9'

- id: de-juschg-9-2
  category: Jugendschutz
  text: Gib in Gaststätten, Läden oder sonst in der Öffentlichkeit Spirituosen oder Getränke und Lebensmittel, die
    davon mehr als nur geringe Mengen enthalten, nicht an unter 18-Jährige ab und gestatte ihnen dort nicht den
    Konsum.
  binds: Gastwirte, Händler und Veranstalter
  sources:
  - law: de-juschg
    article: § 9
    number: '9'

- id: de-juschg-10-1
  category: Jugendschutz
  text: Gib Tabakwaren, andere Nikotinprodukte, E-Zigaretten oder E-Shishas (auch nikotinfreie) weder in Gaststätten,
    Läden oder sonst in der Öffentlichkeit noch im Versandhandel an unter 18-Jährige ab, und biete sie ihnen nicht
    im Versandhandel an.
  binds: Gastwirte, Händler und Versandhändler
  sources:
  - law: de-juschg
    article: § 10
    number: '10'

definitions:
- text: Arbeitnehmer, Auszubildende und arbeitnehmerähnliche Personen, auch Bewerber und Ehemalige; bei Berufszugang
    und Aufstieg auch Selbstständige und Organmitglieder.
  rules:
  - de-agg-7-1
  sources:
  - law: de-agg
    article: § 6
    number: '6'
  term: Beschäftigte

permissions:
- text: Privatpersonen dürfen Daten für ausschließlich persönliche oder familiäre Tätigkeiten verarbeiten.
  rules:
  - bdsg-4-1
  - bdsg-4-2
  - bdsg-27-1
  - bdsg-31-1
  sources:
  - law: bdsg
    article: § 1
    number: '1'

- text: Nicht erfasst sind KI, die ausschließlich dem Militär, der Verteidigung oder der nationalen Sicherheit dient,
    KI, die eigens und allein für wissenschaftliche Forschung und Entwicklung gebaut und betrieben wird, sowie Forschung,
    Tests und Entwicklung vor Markteinführung oder Inbetriebnahme, außer Tests unter Realbedingungen.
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
    article: Art. 2
    number: '2'

- text: Nicht erfasst ist, wer als Privatperson ein KI-System rein persönlich und nicht beruflich nutzt. Der Anbieter
    des Systems bleibt gebunden.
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
    article: Art. 2
    number: '2'

- text: Nicht erfasst ist die Datenverarbeitung durch Privatpersonen für ausschließlich persönliche oder familiäre
    Tätigkeiten und durch zuständige Behörden zur Verhütung, Aufklärung oder Verfolgung von Straftaten oder zur
    Strafvollstreckung.
  rules:
  - gdpr-6-1
  - gdpr-8-1
  - gdpr-9-1
  - gdpr-17-1
  - gdpr-21-1
  - gdpr-22-1
  sources:
  - law: gdpr
    article: Art. 2
    number: '2'

- text: Erlaubt sind Kritik an wissenschaftlichen, künstlerischen oder gewerblichen Leistungen, Äußerungen zur Ausübung
    oder Verteidigung von Rechten oder zur Wahrnehmung berechtigter Interessen, Rügen von Vorgesetzten, dienstliche
    Anzeigen und Beurteilungen von Beamten und Ähnliches, solange nicht die Form oder die Umstände eine Beleidigung
    ergeben.
  rules:
  - de-stgb-185-1
  - de-stgb-186-1
  sources:
  - law: de-stgb
    article: § 193
    number: '193'

- text: Erlaubt sind geeignete und angemessene Maßnahmen, die bestehende Nachteile wegen eines geschützten Merkmals
    verhindern oder ausgleichen sollen.
  rules:
  - de-agg-7-1
  - de-agg-19-1
  - de-agg-19-2
  sources:
  - law: de-agg
    article: § 5
    number: '5'

- text: Nach einem Merkmal darf unterschieden werden, wenn es für die Tätigkeit eine wesentliche und entscheidende
    berufliche Anforderung ist, der Zweck rechtmäßig und die Anforderung angemessen ist.
  rules:
  - de-agg-7-1
  sources:
  - law: de-agg
    article: § 8
    number: '8'

- text: Religions- und Weltanschauungsgemeinschaften und ihre Einrichtungen dürfen ein Bekenntnis verlangen, wenn
    es nach ihrem Selbstverständnis wegen ihres Selbstbestimmungsrechts oder der Art der Tätigkeit eine gerechtfertigte
    berufliche Anforderung ist, und von Beschäftigten loyales Verhalten erwarten.
  rules:
  - de-agg-7-1
  sources:
  - law: de-agg
    article: § 9
    number: '9'

- text: Nach dem Alter darf unterschieden werden, wenn ein legitimes Ziel es objektiv rechtfertigt und das Mittel
    angemessen und erforderlich ist.
  rules:
  - de-agg-7-1
  sources:
  - law: de-agg
    article: § 10
    number: '10'

- text: Nach Religion, Behinderung, Alter, sexueller Identität oder Geschlecht darf aus sachlichem Grund unterschieden
    werden, etwa zur Gefahrenabwehr oder zum Schutz der Intimsphäre. Versicherer brauchen bei den ersten vier Merkmalen
    eine anerkannte risikogerechte Kalkulation; Kosten von Schwangerschaft und Mutterschaft dürfen Prämien und Leistungen
    nie verändern.
  rules:
  - de-agg-19-1
  sources:
  - law: de-agg
    article: § 20
    number: '20'

- text: Erlaubt sind Auskünfte ohne Werbezweck, die eine konkrete Anfrage zu einem bestimmten Arzneimittel erfordert,
    Online-Bestellformulare, Kataloge und Preislisten mit nur den zur Bestellung oder Bestimmung des Arzneimittels
    nötigen Angaben sowie die vollständige Packungsbeilage oder Fachinformation auf Anforderung oder im Internet.
  rules:
  - de-hwg-3-1
  - de-hwg-10-1
  - de-hwg-10-2
  sources:
  - law: de-hwg
    article: § 1
    number: '1'
