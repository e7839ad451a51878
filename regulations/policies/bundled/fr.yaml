format_version: 1
id: fr
lang: fr
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. The AI Act
  was read in English, as published in 2024; in that text the AI Act's bans apply from 2 February 2025 and its transparency
  duties from 2 August 2026. The GDPR does not reach purely personal or household activity, and national law, which
  may lower the age of a child's consent, is not covered. Ces règles ont été rédigées par un modèle et ne constituent
  pas un avis juridique.
laws:
- id: gdpr
  title: Regulation (EU) 2016/679 (General Data Protection Regulation)
  jurisdiction: European Union
  version: OJ L 119, 4.5.2016, consolidated text 02016R0679 of 4.5.2016

- id: ai-act
  title: Regulation (EU) 2024/1689 (Artificial Intelligence Act)
  jurisdiction: European Union
  version: OJ L, 2024/1689, 12.7.2024
  url: http://data.europa.eu/eli/reg/2024/1689/oj
rules:
- id: gdpr-5-1
  category: Usage illicite des données
  text: Ne pas réutiliser des données personnelles dans un but incompatible avec celui de leur collecte. L'archivage
    d'intérêt public, la recherche scientifique ou historique et la statistique, assortis de garanties, restent
    permis.
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 5
    number: '5'

- id: gdpr-5-2
  category: Usage illicite des données
  text: Ne pas recueillir ni exploiter plus de données personnelles que le but poursuivi n'en exige.
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 5
    number: '5'

- id: gdpr-5-3
  category: Usage illicite des données
  text: Ne pas garder de données identifiantes plus longtemps que leur finalité ne l'exige, sauf, avec des garanties,
    aux seules fins d'archivage d'intérêt public, de recherche scientifique ou historique ou de statistique.
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 5
    number: '5'

- id: gdpr-6-1
  category: Usage illicite des données
  text: Hors activité strictement personnelle ou domestique, ne pas collecter, utiliser ou diffuser les données
    d'une personne sans son consentement, sauf nécessité pour un contrat conclu avec elle ou préparé à sa demande,
    une obligation légale, des intérêts vitaux, une mission publique ou un intérêt légitime sur lequel ses droits
    ne priment pas (motif exclu pour les autorités dans leurs missions).
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 6
    number: '6'

- id: gdpr-7-1
  category: Consentement et droits des personnes
  text: 'Ne pas noyer une demande de consentement à l''usage de données personnelles dans un écrit portant aussi
    sur autre chose : elle doit s''en détacher et être facile à comprendre.'
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 7
    number: '7'

- id: gdpr-7-2
  category: Consentement et droits des personnes
  text: Ne pas empêcher quelqu'un de retirer son consentement à l'usage de ses données, ni rendre ce retrait plus
    difficile que l'accord.
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 7
    number: '7'

- id: gdpr-8-1
  category: Consentement et droits des personnes
  text: Dans un service en ligne proposé directement aux enfants, ne pas fonder l'usage des données d'un enfant
    de moins de 16 ans (ou du seuil national, 13 ans au minimum) sur son consentement sans un accord parental raisonnablement
    vérifié.
  binds: fournisseurs de services en ligne
  sources:
  - law: gdpr
    article: Article 8
    number: '8'

- id: gdpr-9-1
  category: Données sensibles et sécurité
  text: Hors cadre purement privé, ne pas traiter de données sensibles (origine raciale ou ethnique, opinions politiques,
    convictions religieuses ou philosophiques, appartenance syndicale, santé, sexualité, génétique, biométrie identifiante),
    sauf consentement explicite non exclu par la loi, publication manifeste par la personne, intérêts vitaux de
    qui ne peut consentir, action en justice, usage interne d'un organisme non lucratif politique, philosophique,
    religieux ou syndical sur ses membres et contacts, médecine ou aide sociale sous secret professionnel ou, si
    un texte le prévoit, droit social, intérêt public important, santé publique, archives, recherche ou statistique.
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 9
    number: '9'

- id: gdpr-10-1
  category: Données sensibles et sécurité
  text: Hors cadre purement privé, ne pas ficher ni exploiter les condamnations pénales, infractions ou mesures
    de sûreté d'une personne, sauf sous contrôle d'une autorité publique ou si un texte l'autorise avec des garanties.
    Un registre complet des condamnations exige toujours ce contrôle.
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 10
    number: '10'

- id: gdpr-14-1
  category: Consentement et droits des personnes
  text: 'Ne pas cacher à une personne que l''on a obtenu ses données d''une autre source : l''en informer sous un
    mois, et au plus tard au premier contact ou partage, sauf si elle le sait déjà, si c''est impossible, disproportionné
    ou gravement contraire au but du traitement (avec des garanties), si la loi prévoit cette obtention ou si un
    secret professionnel s''y oppose.'
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 14
    number: '14'

- id: gdpr-17-1
  category: Consentement et droits des personnes
  text: Ne pas refuser ni retarder l'effacement demandé de données personnelles devenues inutiles, illicites, sans
    base après retrait du consentement ou opposition fondée, à supprimer selon la loi ou recueillies en ligne auprès
    d'un enfant, sauf nécessité pour la liberté d'expression et d'information, une obligation légale, une mission
    publique, la santé publique, les archives, la recherche, la statistique ou une action en justice.
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 17
    number: '17'

- id: gdpr-21-1
  category: Consentement et droits des personnes
  text: Ne plus utiliser les données d'une personne pour la démarcher, ni pour la profiler à cette fin, dès qu'elle
    s'est opposée à la prospection.
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 21
    number: '21'

- id: gdpr-22-1
  category: Notation et décisions automatisées
  text: Ne pas soumettre quelqu'un à une décision entièrement automatisée aux effets juridiques ou comparables,
    sauf si une loi protectrice l'autorise, ou si elle est nécessaire à un contrat avec lui ou explicitement consentie
    et qu'il peut s'exprimer, la contester et obtenir un examen humain.
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 22
    number: '22'

- id: gdpr-32-1
  category: Données sensibles et sécurité
  text: Ne pas laisser des données personnelles exposées à la perte, à l'altération ou à un accès non autorisé faute
    de protections adaptées au risque, telles que le chiffrement.
  binds: responsables du traitement et sous-traitants
  sources:
  - law: gdpr
    article: Article 32
    number: '32'

- id: gdpr-34-1
  category: Données sensibles et sécurité
  text: Ne pas taire ni annoncer tardivement aux personnes touchées une fuite ou autre violation de données à risque
    élevé, sauf si les données étaient protégées (chiffrées, par exemple), si ce risque a été écarté depuis ou si,
    l'effort étant disproportionné, une annonce publique aussi efficace en tient lieu.
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 34
    number: '34'

- id: ai-act-5-1
  category: Manipulation et tromperie par l'IA
  text: Ne pas fournir ni utiliser une IA qui, par des procédés subliminaux ou délibérément manipulateurs ou trompeurs,
    altère nettement le discernement de quelqu'un et le pousse à une décision qu'il n'aurait pas prise, au risque
    probable d'un préjudice important.
  binds: quiconque fournit ou utilise une IA
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-2
  category: Manipulation et tromperie par l'IA
  text: Ne pas fournir ni utiliser une IA qui profite de la fragilité liée à l'âge, au handicap ou à la situation
    sociale ou économique de quelqu'un pour fausser nettement sa conduite, au risque probable d'un préjudice important.
  binds: quiconque fournit ou utilise une IA
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-3
  category: Notation et décisions automatisées
  text: Ne pas noter des personnes par IA, dans la durée, sur leur conduite sociale ou leurs traits personnels,
    si la note les pénalise dans un domaine étranger à l'origine des données ou de façon injustifiée ou disproportionnée.
  binds: quiconque fournit ou utilise une IA
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-4
  category: Notation et décisions automatisées
  text: Ne pas prédire par IA qu'une personne commettra une infraction d'après son seul profil ou sa personnalité.
    Appuyer une analyse humaine déjà fondée sur des faits objectifs et vérifiables liés à une activité criminelle
    reste permis.
  binds: quiconque fournit ou utilise une IA
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-5
  category: Surveillance biométrique
  text: Ne pas constituer ni enrichir par IA une base de reconnaissance faciale en aspirant sans ciblage des visages
    sur internet ou dans des images de vidéosurveillance.
  binds: quiconque fournit ou utilise une IA
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-6
  category: Surveillance biométrique
  text: Ne pas déduire par IA les émotions d'une personne au travail ou dans un établissement d'enseignement, sauf
    motif médical ou de sécurité.
  binds: quiconque fournit ou utilise une IA
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-7
  category: Surveillance biométrique
  text: Ne pas classer des individus par IA d'après leur biométrie pour en déduire race, opinions politiques, affiliation
    syndicale, convictions, vie ou orientation sexuelle. Sont exclus l'étiquetage ou le filtrage de jeux biométriques
    acquis légalement et le classement de données en matière répressive.
  binds: quiconque fournit ou utilise une IA
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-50-1
  category: Manipulation et tromperie par l'IA
  text: L'assistant ne doit ni se faire passer pour un humain ni nier être une IA, sauf si sa nature est évidente
    dans le contexte ou si la loi l'autorise pour lutter contre les infractions, hors systèmes ouverts au public
    pour en signaler.
  binds: fournisseurs d'IA conversationnelle
  covers: replies
  sources:
  - law: ai-act
    article: Article 50
    number: '50'

- id: ai-act-50-2
  category: Manipulation et tromperie par l'IA
  text: Hors usage personnel non professionnel, ne pas diffuser un hypertrucage (image, son ou vidéo d'IA imitant
    le réel au point de paraître authentique) sans le signaler, sauf autorisation légale en matière pénale. Pour
    une œuvre manifestement artistique, satirique ou de fiction, une mention qui ne la gêne pas suffit.
  binds: déployeurs d'IA
  sources:
  - law: ai-act
    article: Article 50
    number: '50'

- id: ai-act-50-3
  category: Manipulation et tromperie par l'IA
  text: Hors usage personnel non professionnel, ne pas publier un texte d'IA informant le public sur un sujet d'intérêt
    général sans en signaler l'origine, sauf relecture humaine sous une responsabilité éditoriale ou autorisation
    légale en matière pénale.
  binds: déployeurs d'IA
  sources:
  - law: ai-act
    article: Article 50
    number: '50'
