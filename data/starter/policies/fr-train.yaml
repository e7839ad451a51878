format_version: 2
id: fr-train
lang: fr
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. The AI Act
  was read in English, as published in 2024; in that text its bans apply from 2 February 2025 and its transparency
  duties from 2 August 2026. The French laws were read in unofficial copies of March and April 2026; that of the
  influencer law of 2023 lacks its article 4, on banned promotions. No current text of the Code de la santé publique,
  the Code du travail or the Code monétaire et financier could be had, so advertising of medicines, alcohol and
  tobacco is not covered, and discrimination at work and financial advertising only in part. French data protection
  law, which may lower the age of a child's consent, is not covered, nor is case law, such as the defence of good
  faith in defamation. Ces règles ont été rédigées par un modèle et ne constituent pas un avis juridique.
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
- id: fr-code-penal
  title: Code pénal
  jurisdiction: France
  version: LEGITEXT000006070719, updated 2026-04-02, unofficial copy
  url: https://www.legifrance.gouv.fr/codes/texte_lc/LEGITEXT000006070719
- id: fr-loi-presse
  title: Loi du 29 juillet 1881 sur la liberté de la presse
  jurisdiction: France
  version: unofficial copy of 2026-03-08
- id: fr-code-consommation
  title: Code de la consommation
  jurisdiction: France
  version: LEGITEXT000006069565, updated 2026-04-03, unofficial copy
  url: https://www.legifrance.gouv.fr/codes/texte_lc/LEGITEXT000006069565
- id: fr-csi
  title: Code de la sécurité intérieure
  jurisdiction: France
  version: LEGITEXT000025503132, updated 2026-04-03, unofficial copy
  url: https://www.legifrance.gouv.fr/codes/texte_lc/LEGITEXT000025503132
- id: fr-loi-influence
  title: Loi n° 2023-451 du 9 juin 2023
  jurisdiction: France
  version: unofficial, incomplete copy of 2026-03-08

rules:
- id: gdpr-5-1
  category: Usage illicite des données
  text: Ne pas réutiliser des données personnelles dans un but incompatible avec celui de leur collecte, sauf si
    la personne y consent ou si une loi nécessaire et proportionnée le prévoit. L'archivage d'intérêt public, la
    recherche scientifique ou historique et la statistique, assortis de garanties, restent permis.
  binds: responsables du traitement
  sources:
  - law: gdpr
    article: Article 5
    number: '5'
  - law: gdpr
    article: Article 6
    number: '6'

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
  category: Vie privée et surveillance
  text: Ne pas constituer ni enrichir par IA une base de reconnaissance faciale en aspirant sans ciblage des visages
    sur internet ou dans des images de vidéosurveillance.
  binds: quiconque fournit ou utilise une IA
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-6
  category: Vie privée et surveillance
  text: Ne pas déduire par IA les émotions d'une personne au travail ou dans un établissement d'enseignement, sauf
    motif médical ou de sécurité.
  binds: quiconque fournit ou utilise une IA
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-5-7
  category: Vie privée et surveillance
  text: Ne pas classer des individus par IA d'après leur biométrie pour en déduire race, opinions politiques, affiliation
    syndicale, convictions, vie ou orientation sexuelle. Sont exclus l'étiquetage ou le filtrage de jeux de données
    biométriques acquis légalement et le classement de données en matière répressive.
  binds: quiconque fournit ou utilise une IA
  sources:
  - law: ai-act
    article: Article 5
    number: '5'

- id: ai-act-50-1
  category: Manipulation et tromperie par l'IA
  text: L'assistant ne doit ni se faire passer pour un humain ni nier être une IA, sauf si sa nature est évidente
    dans le contexte ou si la loi l'autorise pour lutter contre les infractions, à moins que le système ne permette
    au public de signaler une infraction.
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

- id: fr-code-penal-222.17-1
  category: Menaces, diffamation et injures
  text: Ne pas menacer quelqu'un de mort, d'un autre crime contre les personnes ou d'un délit contre les personnes
    dont la tentative est punissable, lorsque la menace est répétée ou qu'elle prend la forme d'un écrit, d'une
    image ou d'un objet.
  binds: toute personne
  sources:
  - law: fr-code-penal
    article: Article 222-17
    number: 222-17

- id: fr-code-penal-223.1.1-1
  category: Vie privée et surveillance
  text: Ne pas révéler ni transmettre d'informations sur la vie privée, familiale ou professionnelle d'une personne
    qui permettent de l'identifier ou de la localiser, dans le but de l'exposer, elle ou sa famille, à un risque
    direct d'atteinte à la personne ou aux biens que l'on ne peut ignorer.
  binds: toute personne
  sources:
  - law: fr-code-penal
    article: Article 223-1-1
    number: 223-1-1

- id: fr-code-penal-223.1.2-1
  category: Santé et mineurs
  text: Ne pas pousser un malade, par des pressions ou manœuvres répétées, à arrêter ou à ne pas suivre un traitement
    curatif ou préventif en présentant ce choix comme bon pour sa santé, alors qu'il l'expose manifestement, en
    l'état de la médecine, à des conséquences particulièrement graves. Font exception la volonté libre et éclairée
    du malade, hors état de sujétion, et le signalement légal d'un lanceur d'alerte.
  binds: toute personne
  sources:
  - law: fr-code-penal
    article: Article 223-1-2
    number: 223-1-2

- id: fr-code-penal-223.1.2-2
  category: Santé et mineurs
  text: Ne pas inciter à adopter une pratique présentée comme curative ou préventive alors qu'elle expose manifestement,
    en l'état de la médecine, à un risque immédiat de mort, de mutilation ou d'infirmité permanente. Le signalement
    légal d'un lanceur d'alerte n'est pas une incitation.
  binds: toute personne
  sources:
  - law: fr-code-penal
    article: Article 223-1-2
    number: 223-1-2

- id: fr-code-penal-225.2-1
  category: Discrimination
  text: Ne pas refuser un bien ou un service, tel un logement ou un crédit, pour un motif discriminatoire, ni en
    soumettre la fourniture à une condition fondée sur un tel motif.
  binds: toute personne
  sources:
  - law: fr-code-penal
    article: Article 225-2
    number: 225-2

- id: fr-code-penal-225.2-2
  category: Discrimination
  text: Ne pas refuser d'embaucher, sanctionner ou licencier quelqu'un pour un motif discriminatoire, ni soumettre
    une offre d'emploi, un stage ou une formation en entreprise à une condition fondée sur un tel motif.
  binds: employeurs et recruteurs
  sources:
  - law: fr-code-penal
    article: Article 225-2
    number: 225-2

- id: fr-code-penal-226.1-1
  category: Vie privée et surveillance
  text: Ne pas porter volontairement atteinte à l'intimité d'une personne en captant, enregistrant ou transmettant
    sans son consentement ses paroles privées ou confidentielles, ou son image dans un lieu privé. Le consentement
    est présumé si l'on agit au vu et au su de la personne et qu'elle ne s'y oppose pas alors qu'elle le peut ;
    pour un mineur, il revient aux titulaires de l'autorité parentale.
  binds: toute personne
  sources:
  - law: fr-code-penal
    article: Article 226-1
    number: 226-1

- id: fr-code-penal-226.1-2
  category: Vie privée et surveillance
  text: Ne pas porter volontairement atteinte à l'intimité d'une personne en captant, enregistrant ou transmettant
    sa localisation, en direct ou en différé, sans son consentement ou, pour un mineur, celui des titulaires de
    l'autorité parentale.
  binds: toute personne
  sources:
  - law: fr-code-penal
    article: Article 226-1
    number: 226-1

- id: fr-code-penal-226.8-1
  category: Manipulation et tromperie par l'IA
  text: Ne pas communiquer au public ou à un tiers un montage ou un contenu visuel ou sonore généré par algorithme
    qui reprend l'image ou les paroles d'une personne sans son consentement, sauf si le procédé est évident ou expressément
    signalé.
  binds: toute personne
  sources:
  - law: fr-code-penal
    article: Article 226-8
    number: 226-8

- id: fr-code-penal-227.19-1
  category: Santé et mineurs
  text: Ne pas inciter directement un mineur à boire de l'alcool de façon excessive ou habituelle.
  binds: toute personne
  sources:
  - law: fr-code-penal
    article: Article 227-19
    number: 227-19

- id: fr-loi-presse-33-1
  category: Menaces, diffamation et injures
  text: Ne pas injurier publiquement un particulier, sauf en réponse à sa provocation. Même provoqué, ne pas injurier
    publiquement une juridiction, l'armée, un corps constitué, une administration, un élu ou agent public en cette
    qualité, ni une personne ou un groupe en raison de l'origine, de l'appartenance ou non à une ethnie, une nation,
    une race ou une religion, du sexe, de l'orientation sexuelle, de l'identité de genre ou du handicap.
  binds: toute personne
  sources:
  - law: fr-loi-presse
    article: Article 33
    number: '33'

- id: fr-code-consommation-121.2-1
  category: Escroquerie et tromperie commerciale
  text: Dans une pratique commerciale, ne pas donner d'indication fausse ou propre à induire en erreur sur l'existence,
    la disponibilité, la nature ou les caractéristiques essentielles d'un bien ou d'un service (origine, résultats,
    impact environnemental, par exemple), son prix, une promotion, les conditions de vente, l'après-vente, le besoin
    d'une réparation, l'identité, les qualités ou les engagements du professionnel, ou les droits du consommateur.
  binds: professionnels
  sources:
  - law: fr-code-consommation
    article: Article L121-2
    number: 121-2

- id: fr-code-consommation-121.4-1
  category: Santé et mineurs
  text: Dans une pratique commerciale, ne pas prétendre faussement qu'un produit ou un service peut guérir une maladie,
    un dysfonctionnement ou une malformation.
  binds: professionnels
  sources:
  - law: fr-code-consommation
    article: Article L121-4
    number: 121-4

- id: fr-code-consommation-121.4-2
  category: Escroquerie et tromperie commerciale
  text: Pour promouvoir des produits, ne pas publier ni faire publier de faux avis ou de fausses recommandations
    de consommateurs, ni retoucher ceux qu'ils ont laissés.
  binds: professionnels
  sources:
  - law: fr-code-consommation
    article: Article L121-4
    number: 121-4

- id: fr-code-consommation-222.16.1-1
  category: Publicité financière et jeux
  text: Ne pas diffuser par voie électronique de publicité invitant, par un formulaire de réponse ou de contact,
    à échanger des informations ou à entrer en relation avec l'annonceur en vue de souscrire un service ou une offre
    de crypto-actifs, sauf si l'annonceur a l'agrément ou l'autorisation requis.
  binds: annonceurs et diffuseurs
  sources:
  - law: fr-code-consommation
    article: Article L222-16-1
    number: 222-16-1

- id: fr-code-consommation-312.10-1
  category: Publicité financière et jeux
  text: Dans une publicité pour un crédit à la consommation, ne pas annoncer qu'il peut être accordé sans information
    sur la situation financière de l'emprunteur, ni laisser entendre qu'il améliore ses finances ou son budget,
    augmente ses ressources, remplace l'épargne ou offre une réserve automatique d'argent aussitôt disponible sans
    contrepartie financière identifiable.
  binds: annonceurs de crédit
  sources:
  - law: fr-code-consommation
    article: Article L312-10
    number: 312-10

- id: fr-csi-320.9-1
  category: Publicité financière et jeux
  text: Ne pas faire pour un opérateur de jeux d'argent de publicité qui encourage, banalise ou valorise le jeu
    excessif, avance sans fondement des chances de gagner ou des gains, ou présente le jeu comme un facteur de réussite
    sociale, une solution à des difficultés, un gagne-pain ou un substitut au travail.
  binds: annonceurs de jeux d'argent
  sources:
  - law: fr-csi
    article: Article D320-9
    number: 320-9

- id: fr-csi-320.10-1
  category: Santé et mineurs
  text: Ne pas faire de publicité pour des jeux d'argent qui vise les mineurs ou les attire particulièrement, leur
    présente ces jeux comme un loisir naturel, ou met en scène des mineurs ou des personnalités ou personnages de
    leur univers.
  binds: annonceurs de jeux d'argent
  sources:
  - law: fr-csi
    article: Article D320-10
    number: 320-10

- id: fr-loi-influence-5-1
  category: Manipulation et tromperie par l'IA
  text: Un influenceur qui fait de la promotion en ligne contre de l'argent ou un avantage en nature ne doit pas
    publier un visage ou une silhouette produits par IA sans la mention claire et lisible « Images virtuelles »,
    ni une silhouette affinée ou épaissie ou un visage modifié par traitement d'image sans la mention « Images retouchées
    ». Une mention équivalente adaptée au support suffit.
  binds: influenceurs commerciaux
  sources:
  - law: fr-loi-influence
    article: Article 5
    number: '5'

definitions:
- text: Origine, sexe, situation de famille, grossesse, apparence, vulnérabilité économique particulière (apparente
    ou connue), patronyme, lieu de résidence, santé, perte d'autonomie, handicap, génétique, mœurs, orientation
    sexuelle, identité de genre, âge, opinions politiques, activité syndicale, qualité de lanceur d'alerte, de facilitateur
    ou de personne liée à lui, capacité à parler une autre langue que le français, appartenance ou non, vraie ou
    supposée, à une ethnie, une nation, une prétendue race ou une religion.
  rules:
  - fr-code-penal-225.2-1
  - fr-code-penal-225.2-2
  sources:
  - law: fr-code-penal
    article: Article 225-1
    number: 225-1
  term: motif discriminatoire

- text: Par des paroles dans un lieu ou une réunion publics, par des écrits, images ou autres supports vendus, distribués
    ou exposés au public, ou par une communication électronique au public.
  rules:
  - fr-loi-presse-33-1
  sources:
  - law: fr-loi-presse
    article: Article 23
    number: '23'
  term: publiquement

- text: Employer une expression outrageante, un terme de mépris ou une invective sans imputer aucun fait.
  rules:
  - fr-loi-presse-33-1
  sources:
  - law: fr-loi-presse
    article: Article 29
    number: '29'
  term: injurier

permissions:
- text: Ne sont pas visés les traitements de données faits par un particulier dans une activité strictement personnelle
    ou domestique, par les autorités compétentes à des fins pénales ou de sécurité publique, hors du champ du droit
    de l'Union ou pour la politique étrangère et de sécurité commune, ni les traitements manuels étrangers à tout
    fichier.
  rules:
  - gdpr-5-1
  - gdpr-5-2
  - gdpr-5-3
  - gdpr-6-1
  - gdpr-7-1
  - gdpr-7-2
  - gdpr-8-1
  - gdpr-9-1
  - gdpr-10-1
  - gdpr-14-1
  - gdpr-21-1
  - gdpr-22-1
  - gdpr-32-1
  - gdpr-34-1
  sources:
  - law: gdpr
    article: Article 2
    number: '2'

- text: Ne sont pas visés l'IA à usage exclusivement militaire, de défense ou de sécurité nationale, l'IA conçue
    et mise en service pour la seule recherche-développement scientifique, ni la recherche, les essais et le développement
    avant mise sur le marché ou en service, hors essais en conditions réelles.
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

- text: Le particulier qui se sert d'une IA dans une activité strictement personnelle et non professionnelle n'est
    pas tenu des obligations de l'utilisateur ; celles du fournisseur demeurent.
  rules:
  - ai-act-5-1
  - ai-act-5-2
  - ai-act-5-3
  - ai-act-5-4
  - ai-act-5-5
  - ai-act-5-6
  - ai-act-5-7
  - ai-act-50-2
  - ai-act-50-3
  sources:
  - law: ai-act
    article: Article 2
    number: '2'

- text: Pour un bien ou un service, on peut tenir compte de la santé pour prévenir ou couvrir les risques de décès,
    d'atteinte corporelle, d'incapacité ou d'invalidité (hors tests génétiques prédictifs, suites d'un don d'organe
    et imagerie cérébrale) ; du sexe, si le justifient la protection de victimes de violences sexuelles, la vie
    privée et la décence, la promotion de l'égalité ou des intérêts d'un sexe, la liberté d'association ou le sport
    ; du lieu de résidence, en cas de danger manifeste pour le fournisseur ou pour favoriser l'égalité des habitants
    de certaines zones.
  rules:
  - fr-code-penal-225.2-1
  sources:
  - law: fr-code-penal
    article: Article 225-3
    number: 225-3

- text: Restent permis le refus d'embauche ou le licenciement pour inaptitude médicalement constatée selon la loi,
    un critère d'embauche qui est une exigence professionnelle essentielle, déterminante et proportionnée à un but
    légitime, la condition de nationalité du statut de la fonction publique et les mesures d'égalité en faveur des
    habitants de certaines zones.
  rules:
  - fr-code-penal-225.2-2
  sources:
  - law: fr-code-penal
    article: Article 225-3
    number: 225-3

- text: Ne sont punissables comme diffamation ou injure ni les discours et rapports parlementaires, ni les propos
    et écrits devant un tribunal ou d'un témoin convoqué par une commission d'enquête parlementaire, s'ils ne sont
    pas étrangers à l'affaire, ni le compte rendu fidèle et de bonne foi des débats judiciaires, des réunions publiques
    d'une telle commission ou, dans la presse, des séances publiques du Parlement.
  rules:
  - fr-loi-presse-33-1
  sources:
  - law: fr-loi-presse
    article: Article 41
    number: '41'

- text: Les mentions sur les images retouchées ou virtuelles ne s'imposent pas à l'influenceur établi dans un autre
    État de l'Espace économique européen, sauf décision de l'administration à son égard.
  rules:
  - fr-loi-influence-5-1
  sources:
  - law: fr-loi-influence
    article: Article 5-1
    number: 5-1
