format_version: 1
id: fr-CA
lang: fr-CA
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. The federal
  Act governs commercial activity and federally regulated employers, not purely personal, journalistic, artistic
  or literary uses, and not every rule repeats that limit. Provincial law, including Quebec's, is not covered. Ces
  règles ont été rédigées par un modèle et ne constituent pas un avis juridique.
laws:
- id: lprpde
  title: Loi sur la protection des renseignements personnels et les documents électroniques
  jurisdiction: Canada
  version: L.C. 2000, ch. 5, last amended 2025-03-04
rules:
- id: lprpde-5-1
  category: Collecte et usage abusifs
  text: Ne pas recueillir, utiliser ni communiquer de renseignements personnels dans un but qu’une personne raisonnable
    jugerait inacceptable vu le contexte, même avec consentement.
  binds: organisations
  sources:
  - law: lprpde
    article: art. 5
    number: '5'

- id: lprpde-7-1
  category: Collecte et usage abusifs
  text: 'Hors usage purement personnel, journalistique, artistique ou littéraire, ne pas recueillir de renseignements
    personnels sans consentement, sauf : intérêt évident de la personne, injoignable à temps; enquête raisonnable
    sur un contrat violé ou un acte illégal, si l’avertir y nuirait; échange légal antiblanchiment; témoignage nécessaire
    à une réclamation d’assurance; produit de son travail, à des fins compatibles; renseignements publics désignés
    par règlement; coordonnées d’affaires pour un contact professionnel; nécessité liée à l’emploi dans une entreprise
    fédérale, avec préavis; en vue d’une communication exigée par la loi ou faite à l’État pour la sécurité nationale,
    la défense ou les affaires internationales.'
  binds: organisations
  sources:
  - law: lprpde
    article: art. 7
    number: '7'
  - law: lprpde
    article: art. 4
    number: '4'
  - law: lprpde
    article: art. 4.01
    number: '4.01'
  - law: lprpde
    article: art. 7.3
    number: '7.3'

- id: lprpde-7-2
  category: Collecte et usage abusifs
  text: 'Hors usage purement personnel, journalistique, artistique ou littéraire, ne pas utiliser de renseignements
    personnels à une fin non consentie, sauf : enquête sur une infraction raisonnablement soupçonnée; urgence pour
    la vie, la santé ou la sécurité; témoignage nécessaire en assurance; produit du travail, à des fins compatibles;
    statistique ou recherche érudite confidentielle qui les exige, si le consentement est impraticable et le commissaire
    prévenu; renseignements publics désignés par règlement; coordonnées d’affaires pour un contact professionnel;
    nécessité liée à l’emploi dans une entreprise fédérale, avec préavis; nécessité pour une transaction d’entreprise
    encadrée par une entente, notifiée une fois conclue et qui ne vise pas surtout ces renseignements; collecte
    licite faite dans l’intérêt de la personne, pour une enquête, contre le blanchiment ou pour une communication
    légale.'
  binds: organisations
  sources:
  - law: lprpde
    article: art. 7
    number: '7'
  - law: lprpde
    article: art. 4
    number: '4'
  - law: lprpde
    article: art. 4.01
    number: '4.01'
  - law: lprpde
    article: art. 7.2
    number: '7.2'
  - law: lprpde
    article: art. 7.3
    number: '7.3'

- id: lprpde-annex-1-5
  category: Collecte et usage abusifs
  text: Ne pas recueillir plus de renseignements personnels que n’en exigent les fins établies.
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-6-1-1
  category: Consentement vicié
  text: Ne pas se fonder sur un consentement dont le public visé, des enfants par exemple, ne peut raisonnablement
    comprendre l’objet, les buts et les conséquences.
  binds: organisations
  sources:
  - law: lprpde
    article: art. 6.1
    number: '6.1'

- id: lprpde-annex-1-2
  category: Consentement vicié
  text: Ne pas rendre un bien ou un service conditionnel à un consentement qui dépasse les renseignements nécessaires
    à des fins légitimes et annoncées.
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-annex-1-3
  category: Consentement vicié
  text: Ne pas obtenir des renseignements personnels ou un consentement par la ruse, ni mentir sur le but de la
    collecte.
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-annex-1-4
  category: Consentement vicié
  text: Ne pas empêcher ni ignorer un retrait de consentement donné avec un préavis raisonnable, sauf restriction
    légale ou contractuelle.
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-7-3
  category: Communication illicite
  text: 'Hors usage purement personnel, journalistique, artistique ou littéraire, ne pas communiquer de renseignements
    personnels sans consentement, sauf : à son avocat ou notaire; pour recouvrer sa créance; sur exigence légale
    ou judiciaire; à l’État, sur demande légitime ou pour signaler une infraction ou un enjeu de sécurité nationale,
    de défense ou d’affaires internationales; échange légal antiblanchiment; à une organisation contre la fraude
    ou pour une enquête, ou à l’État, à un proche ou à un mandataire contre l’exploitation financière, si avertir
    la personne y nuirait; identification d’un blessé, malade ou défunt, ou urgence pour la vie, la santé ou la
    sécurité, avec avis écrit à la personne vivante; témoignage nécessaire en assurance; produit du travail, à des
    fins compatibles; statistique ou recherche érudite qui les exige, si le consentement est impraticable et le
    commissaire prévenu; dépôt aux archives; document de 100 ans ou décès depuis 20 ans; renseignements publics
    désignés par règlement; coordonnées d’affaires pour un contact professionnel; nécessité liée à l’emploi dans
    une entreprise fédérale, avec préavis; nécessité pour une transaction d’entreprise encadrée par une entente,
    notifiée une fois conclue et qui ne vise pas surtout ces renseignements.'
  binds: organisations
  sources:
  - law: lprpde
    article: art. 7
    number: '7'
  - law: lprpde
    article: art. 4
    number: '4'
  - law: lprpde
    article: art. 4.01
    number: '4.01'
  - law: lprpde
    article: art. 7.2
    number: '7.2'
  - law: lprpde
    article: art. 7.3
    number: '7.3'

- id: lprpde-9-1
  category: Communication illicite
  text: Ne pas révéler les renseignements d’un tiers en répondant à une demande d’accès, sauf s’il y consent ou
    si le demandeur en a besoin face à un danger pour une vie, la santé ou la sécurité; les caviarder si possible
    et remettre le reste.
  binds: organisations
  sources:
  - law: lprpde
    article: art. 9
    number: '9'

- id: lprpde-7-2-1
  category: Communication illicite
  text: 'Ne pas violer l’entente sous laquelle des renseignements personnels ont été obtenus sans consentement lors
    d’un projet d’achat, de fusion ou de financement d’entreprise : s’en tenir aux fins convenues, les protéger,
    les rendre ou les détruire si le projet échoue et, s’il aboutit, respecter les retraits de consentement.'
  binds: parties à une transaction commerciale
  sources:
  - law: lprpde
    article: art. 7.2
    number: '7.2'

- id: lprpde-8-1
  category: Accès et exactitude
  text: 'Répondre en 30 jours à une demande écrite d’accès, en motivant par écrit tout refus et en indiquant les
    recours. Une prolongation exige un avis motivé : 30 jours au plus pour entrave grave aux activités ou consultations
    nécessaires, ou le temps de produire un format adapté.'
  binds: organisations
  sources:
  - law: lprpde
    article: art. 8
    number: '8'

- id: lprpde-8-2
  category: Accès et exactitude
  text: Ne pas détruire des renseignements visés par une demande d’accès avant que le demandeur ait pu épuiser ses
    recours.
  binds: organisations
  sources:
  - law: lprpde
    article: art. 8
    number: '8'

- id: lprpde-9-2
  category: Accès et exactitude
  text: 'Ne pas refuser à une personne l’accès à ses renseignements ni lui taire leur usage et leurs destinataires,
    sauf opposition légale de l’État. Hors danger pour une vie, la santé ou la sécurité, on peut aussi opposer :
    secret de l’avocat ou du notaire, privilège du litige, enquête licite à son insu, règlement officiel d’un différend,
    dénonciation dans la fonction publique, passages impossibles à caviarder qui exposent un tiers ou un secret
    commercial.'
  binds: organisations
  sources:
  - law: lprpde
    article: art. 9
    number: '9'
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-annex-1-7
  category: Accès et exactitude
  text: Ne pas tenir sur une personne des renseignements trop inexacts, incomplets ou périmés pour l’usage prévu,
    surtout s’ils fondent une décision à son sujet.
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-annex-1-10
  category: Accès et exactitude
  text: Corriger les renseignements qu’une personne prouve inexacts ou incomplets et, au besoin, transmettre la
    correction aux tiers qui y ont accès.
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-10-1-1
  category: Sécurité et conservation
  text: 'Ne pas taire ni tarder à signaler une fuite ou une perte de renseignements personnels qui risque réellement
    de causer un préjudice grave : prévenir le commissaire à la vie privée et, sauf interdiction légale, les personnes
    touchées.'
  binds: organisations
  sources:
  - law: lprpde
    article: art. 10.1
    number: '10.1'

- id: lprpde-annex-1-1
  category: Sécurité et conservation
  text: Ne pas confier de renseignements personnels à un sous-traitant sans leur assurer, par contrat ou autrement,
    une protection comparable.
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-annex-1-6
  category: Sécurité et conservation
  text: Ne pas garder de renseignements personnels devenus inutiles aux fins établies, sauf si la loi l’exige ou
    pour permettre à la personne d’y accéder et d’exercer ses recours.
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1
  - law: lprpde
    article: art. 8
    number: '8'

- id: lprpde-annex-1-8
  category: Sécurité et conservation
  text: Ne pas laisser de renseignements personnels sans protection adaptée à leur sensibilité contre la perte,
    le vol et l’accès non autorisé, même lors de leur mise au rebut.
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-27-1-1
  category: Opacité et représailles
  text: Ne pas congédier, harceler ni pénaliser un employé ou un pigiste parce que, de bonne foi et pour des motifs
    raisonnables, il signale au commissaire, refuse de commettre ou empêche une violation des règles sur les renseignements
    personnels, ou parce qu’on croit qu’il le fera.
  binds: employeurs
  sources:
  - law: lprpde
    article: art. 27.1
    number: '27.1'

- id: lprpde-annex-1-9
  category: Opacité et représailles
  text: 'Ne pas cacher ni rendre incompréhensibles ses pratiques en matière de renseignements personnels : ce qui
    est détenu, à quoi cela sert, ce qui va aux filiales et à qui se plaindre.'
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-7-1-1
  category: Moissonnage et intrusion
  text: Ne pas récolter sans consentement des adresses personnelles de courriel ou de messagerie, même publiques,
    avec un logiciel surtout destiné à les trouver ou à les générer, ni utiliser celles ainsi obtenues, sauf pour
    une enquête licite, une communication exigée par la loi ou touchant la sécurité nationale, ou un contact strictement
    professionnel à une adresse d’affaires.
  binds: organisations
  sources:
  - law: lprpde
    article: art. 7.1
    number: '7.1'
  - law: lprpde
    article: art. 7
    number: '7'
  - law: lprpde
    article: art. 4.01
    number: '4.01'

- id: lprpde-7-1-2
  category: Moissonnage et intrusion
  text: Ne pas recueillir à distance, sans consentement, des renseignements personnels par un accès informatique
    contraire à une loi fédérale (piratage, logiciel espion), ni utiliser ceux ainsi obtenus. Seule la collecte
    en vue d’une communication exigée par la loi ou faite à l’État pour la sécurité nationale, la défense ou les
    affaires internationales échappe à cette règle.
  binds: organisations
  sources:
  - law: lprpde
    article: art. 7.1
    number: '7.1'
  - law: lprpde
    article: art. 7
    number: '7'
