format_version: 1
id: de
lang: de
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. The BDSG file
  dates from 2021, so later amendments and case law are not reflected; the AI Act was read in English and the GDPR
  in French. Under the AI Act as published in 2024, Article 5 applies from 2 February 2025 and Article 50 from 2
  August 2026. Diese Regeln wurden von einem Sprachmodell verfasst und sind keine Rechtsberatung.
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
  text: Lies am Arbeitsplatz oder in Bildungseinrichtungen nicht mit KI Gefühle aus Gesicht, Stimme oder Körpersignalen
    ab, außer es dient der Medizin oder der Sicherheit.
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
  text: Stütze dich bei Online-Diensten, die Kindern direkt angeboten werden, nicht auf die Dateneinwilligung eines
    Kindes unter 16 Jahren, ohne dass die Sorgeberechtigten zustimmen und dies angemessen geprüft wird.
  binds: Anbieter von Online-Diensten
  sources:
  - law: gdpr
    article: Art. 8
    number: '8'

- id: gdpr-9-1
  category: Biometrie und sensible Daten
  text: 'Verarbeite außerhalb des rein privaten Bereichs keine Daten zu Gesundheit, Genen, biometrischer Identität,
    ethnischer Herkunft, politischer Meinung, Glauben, Weltanschauung, Gewerkschaft oder Sexualität einer Person.
    Ausnahmen: ausdrückliche Einwilligung; von ihr selbst veröffentlicht; intern in ihrer Partei, Gewerkschaft,
    Glaubens- oder Weltanschauungsgemeinschaft; nötig für Rechtsansprüche oder das Leben Einwilligungsunfähiger;
    gesetzlich gedeckt und nötig für Arbeits- und Sozialrecht, Gesundheitswesen, Forschung, Archive, Statistik oder
    ein erhebliches öffentliches Interesse.'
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
    äußern, die Entscheidung anfechten und von einem Menschen prüfen lassen kann.
  binds: Verantwortliche
  sources:
  - law: gdpr
    article: Art. 22
    number: '22'
