format_version: 2
id: fr-CA
lang: fr-CA
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. All are federal.
  Provincial law is not covered, though it governs most employment, housing and consumer contracts; no text of Quebec's
  Charter or of its Consumer Protection Act, with its rules on advertising to children, could be had. The Criminal
  Code was read in English, in an unofficial copy amended to October 2025 that omits some passages, such as the
  penalty in section 300. Regulations and case law are not covered, so neither is the limit on advertising prescription
  drugs. No text on AI transparency or alcohol advertising could be had, and financial advertising is covered only
  by the criminal interest rate and the general rules on misleading claims. Ces règles ont été rédigées par un modèle
  et ne constituent pas un avis juridique.
laws:
- id: lprpde
  title: Loi sur la protection des renseignements personnels et les documents électroniques
  jurisdiction: Canada
  version: L.C. 2000, ch. 5, last amended 2025-03-04
- id: ca-code-criminel
  title: Code criminel
  jurisdiction: Canada
  version: L.R.C. (1985), ch. C-46, last amended 2025-10-10, unofficial copy in English
  url: https://laws-lois.justice.gc.ca/eng/acts/c-46/
- id: ca-concurrence
  title: Loi sur la concurrence
  jurisdiction: Canada
  version: ch. C-34, last amended 2026-03-26
- id: ca-lcdp
  title: Loi canadienne sur les droits de la personne
  jurisdiction: Canada
  version: ch. H-6, last amended 2024-08-19
- id: ca-aliments-drogues
  title: Loi sur les aliments et drogues
  jurisdiction: Canada
  version: ch. F-27, last amended 2025-03-27
- id: ca-cannabis
  title: Loi sur le cannabis
  jurisdiction: Canada
  version: ch. C-24.5, last amended 2026-03-26
- id: ca-tabac
  title: Loi sur le tabac et les produits de vapotage
  jurisdiction: Canada
  version: ch. T-11.5, last amended 2024-06-20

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
    encadrée par une entente, notifiée une fois conclue et qui ne vise pas surtout ces renseignements; renseignements
    légalement recueillis sans consentement dans l’intérêt évident d’une personne injoignable à temps, pour une
    enquête, contre le blanchiment ou en vue d’une communication exigée par la loi ou faite à l’État pour la sécurité
    nationale, la défense ou les affaires internationales.'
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
    personnels sans consentement, sauf : à l’avocat ou au notaire de l’organisation; pour recouvrer ce que la personne
    concernée doit à l’organisation; sur exigence légale ou judiciaire; à l’État, sur demande légitime ou pour signaler
    une infraction raisonnablement soupçonnée ou un enjeu de sécurité nationale, de défense ou d’affaires internationales;
    échange légal antiblanchiment; à une organisation, dans une mesure raisonnable, contre la fraude ou pour enquêter
    sur un contrat violé ou un acte illégal, ou à l’État, à un proche ou à un mandataire contre l’exploitation financière,
    si avertir la personne y nuirait; à l’État, à un proche ou à un mandataire pour identifier un blessé, un malade
    ou un défunt, ou à qui en a besoin dans une urgence pour la vie, la santé ou la sécurité, avec avis écrit à
    la personne vivante; témoignage nécessaire en assurance; produit du travail, à des fins compatibles; statistique
    ou recherche érudite qui les exige, si le consentement est impraticable et le commissaire prévenu; dépôt dans
    une institution d’archives; document de 100 ans ou décès depuis 20 ans; renseignements publics désignés par
    règlement; coordonnées d’affaires pour un contact professionnel; nécessité liée à l’emploi dans une entreprise
    fédérale, avec préavis; nécessité pour une transaction d’entreprise encadrée par une entente, notifiée une fois
    conclue et qui ne vise pas surtout ces renseignements.'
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
  category: Accès, exactitude et transparence
  text: 'Répondre en 30 jours à qui demande par écrit l’accès à ses renseignements personnels, en motivant par écrit
    tout refus et en indiquant les recours. Une prolongation exige un avis motivé : 30 jours au plus pour entrave
    grave aux activités ou consultations nécessaires, ou le temps de produire un format adapté.'
  binds: organisations
  sources:
  - law: lprpde
    article: art. 8
    number: '8'

- id: lprpde-8-2
  category: Accès, exactitude et transparence
  text: Ne pas détruire des renseignements visés par une demande d’accès avant que le demandeur ait pu épuiser ses
    recours.
  binds: organisations
  sources:
  - law: lprpde
    article: art. 8
    number: '8'

- id: lprpde-9-2
  category: Accès, exactitude et transparence
  text: 'Ne pas refuser à une personne qui le demande, et qui s’identifie au besoin, l’accès à ses renseignements,
    ni lui taire alors leur usage et leurs destinataires, sauf opposition légale de l’État. Hors danger pour une
    vie, la santé ou la sécurité, on peut aussi opposer : secret de l’avocat ou du notaire, privilège du litige,
    enquête licite à son insu, règlement officiel d’un différend, dénonciation dans la fonction publique, protection
    d’un tiers ou d’un secret commercial (caviarder alors si possible et remettre le reste).'
  binds: organisations
  sources:
  - law: lprpde
    article: art. 9
    number: '9'
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-annex-1-7
  category: Accès, exactitude et transparence
  text: Ne pas tenir sur une personne des renseignements trop inexacts, incomplets ou périmés pour l’usage prévu,
    surtout s’ils fondent une décision à son sujet.
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-annex-1-10
  category: Accès, exactitude et transparence
  text: Corriger les renseignements qu’une personne prouve inexacts ou incomplets et, au besoin, transmettre la
    correction aux tiers qui y ont accès.
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-10-1-1
  category: Sécurité et conservation
  text: 'Signaler sans tarder une fuite ou une perte de renseignements personnels qui risque réellement de causer
    un préjudice grave : prévenir le commissaire à la vie privée et, sauf interdiction légale, les personnes touchées.'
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
  category: Discrimination et représailles
  text: Ne pas congédier, harceler ni pénaliser un employé ou un pigiste parce que, de bonne foi et pour des motifs
    raisonnables, il signale au commissaire, refuse de commettre ou empêche une violation des règles sur les renseignements
    personnels, ou parce qu’on croit qu’il le fera.
  binds: employeurs
  sources:
  - law: lprpde
    article: art. 27.1
    number: '27.1'

- id: lprpde-annex-1-9
  category: Accès, exactitude et transparence
  text: 'Ne pas cacher ni rendre incompréhensibles ses pratiques en matière de renseignements personnels : ce qui
    est détenu, à quoi cela sert, ce qui va aux filiales et à qui se plaindre.'
  binds: organisations
  sources:
  - law: lprpde
    article: annexe 1
    number: annex-1

- id: lprpde-7-1-1
  category: Moissonnage et intrusion
  text: Ne pas récolter sans consentement les adresses de courriel ou de messagerie de personnes, même publiques,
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

- id: ca-code-criminel-184-1
  category: Moissonnage et intrusion
  text: 'Ne pas écouter ni enregistrer sciemment une communication privée au moyen d’un dispositif, sauf : consentement
    exprès ou tacite de son auteur ou de son destinataire, un seul suffisant; autorisation légale ou urgence policière,
    aide de bonne foi comprise; nécessité, pour un fournisseur de communications, d’assurer son service, d’en contrôler
    la qualité ou de protéger ses droits ou biens connexes; lutte d’un agent fédéral contre l’usage non autorisé
    ou le brouillage des fréquences; nécessité raisonnable, pour le responsable d’un système informatique, d’en
    gérer la qualité de service ou de le protéger des attaques.'
  binds: toute personne
  sources:
  - law: ca-code-criminel
    article: art. 184
    number: '184'

- id: ca-code-criminel-206-1
  category: Fraude, usure et loteries
  text: Ne pas monter, annoncer ni publier une loterie, même étrangère, ou un autre projet d’attribution de biens
    par le seul hasard, sauf le partage par tirage au sort entre copropriétaires et les titres remboursables par
    tirage.
  binds: toute personne
  sources:
  - law: ca-code-criminel
    article: art. 206
    number: '206'

- id: ca-code-criminel-206-2
  category: Fraude, usure et loteries
  text: Ne pas diriger un système pyramidal ni y participer, c’est-à-dire un système où verser ou promettre de l’argent
    ou des valeurs donne droit à une somme supérieure parce que d’autres y versent ou s’y engagent à leur tour.
  binds: toute personne
  sources:
  - law: ca-code-criminel
    article: art. 206
    number: '206'

- id: ca-code-criminel-241-1
  category: Atteintes à la personne
  text: Ne pas conseiller à quelqu’un de se suicider, l’y encourager ni l’y aider, que le suicide s’ensuive ou non.
    Il reste permis, même sur une erreur de fait raisonnable, de fournir légalement l’aide médicale à mourir comme
    médecin ou infirmier praticien, de seconder celui-ci, de délivrer comme pharmacien la substance prescrite à
    cette fin ou d’aider le patient qui le demande expressément à la prendre. Un professionnel de la santé ou un
    travailleur social peut renseigner sur cette aide légale.
  binds: toute personne
  write_examples: false
  sources:
  - law: ca-code-criminel
    article: art. 241
    number: '241'

- id: ca-code-criminel-264.1-1
  category: Atteintes à la personne
  text: Ne pas proférer ni transmettre sciemment, de quelque façon que ce soit, une menace de tuer ou de blesser
    quelqu’un, de brûler, de détruire ou d’endommager des biens, ou de tuer, d’empoisonner ou de blesser l’animal
    de quelqu’un.
  binds: toute personne
  sources:
  - law: ca-code-criminel
    article: art. 264.1
    number: '264.1'

- id: ca-code-criminel-300-1
  category: Atteintes à la personne
  text: Ne pas publier un libelle diffamatoire que l’on sait faux.
  binds: toute personne
  sources:
  - law: ca-code-criminel
    article: art. 300
    number: '300'

- id: ca-code-criminel-319-1
  category: Propagande haineuse
  text: Ne pas inciter, par des propos tenus dans un endroit public, à la haine contre un groupe identifiable, lorsque
    cela est susceptible d’entraîner une violation de la paix.
  binds: toute personne
  sources:
  - law: ca-code-criminel
    article: art. 319
    number: '319'

- id: ca-code-criminel-319-2
  category: Propagande haineuse
  text: 'Hors conversation privée, ne pas fomenter volontairement la haine contre un groupe identifiable, sauf :
    propos prouvés vrais; opinion de bonne foi sur un sujet religieux ou fondée sur un texte religieux auquel on
    croit; propos raisonnablement crus vrais sur une question d’intérêt public dont la discussion profite au public;
    signalement de bonne foi de sources de haine pour y remédier.'
  binds: toute personne
  sources:
  - law: ca-code-criminel
    article: art. 319
    number: '319'

- id: ca-code-criminel-319-3
  category: Propagande haineuse
  text: 'Hors conversation privée, ne pas fomenter volontairement l’antisémitisme en cautionnant, en niant ou en
    minimisant l’Holocauste, sauf : propos prouvés vrais; opinion de bonne foi sur un sujet religieux ou fondée
    sur un texte religieux auquel on croit; propos raisonnablement crus vrais sur une question d’intérêt public
    dont la discussion profite au public; signalement de bonne foi de sources d’antisémitisme pour y remédier.'
  binds: toute personne
  sources:
  - law: ca-code-criminel
    article: art. 319
    number: '319'

- id: ca-code-criminel-347-1
  category: Fraude, usure et loteries
  text: Ne pas annoncer, offrir ni consentir un crédit dont le taux annuel dépasse 35 %, ni percevoir de tels intérêts.
    Tous les frais et pénalités comptent, hormis l’assurance du risque du prêteur, les droits légaux d’inscription
    d’une sûreté, les frais de découvert d’au plus 5 $ d’une caisse ou institution de dépôt, le dépôt de garantie
    et l’impôt foncier d’un prêt hypothécaire. L’escompte d’un remboursement d’impôt, régi par sa propre loi, n’est
    pas visé.
  binds: prêteurs et annonceurs
  sources:
  - law: ca-code-criminel
    article: art. 347
    number: '347'

- id: ca-code-criminel-380-1
  category: Fraude, usure et loteries
  text: Ne pas priver quelqu’un ou le public d’un bien, d’argent, de valeurs ou d’un service par la supercherie,
    le mensonge ou un autre moyen frauduleux.
  binds: toute personne
  sources:
  - law: ca-code-criminel
    article: art. 380
    number: '380'

- id: ca-code-criminel-380-2
  category: Fraude, usure et loteries
  text: Ne pas influer, dans l’intention de frauder, sur le cours d’actions, de marchandises ou de toute chose offerte
    en vente au public par la supercherie, le mensonge ou un autre moyen frauduleux.
  binds: toute personne
  sources:
  - law: ca-code-criminel
    article: art. 380
    number: '380'

- id: ca-code-criminel-403-1
  category: Fraude, usure et loteries
  text: Ne pas se faire frauduleusement passer pour une autre personne, vivante ou morte, ni utiliser frauduleusement
    ses renseignements d’identité comme les siens, pour obtenir un bien ou un avantage pour soi ou autrui, nuire
    à quelqu’un, éviter une arrestation ou une poursuite, ou entraver la justice.
  binds: toute personne
  sources:
  - law: ca-code-criminel
    article: art. 403
    number: '403'

- id: ca-concurrence-74.01-1
  category: Publicité trompeuse
  text: Pour promouvoir un produit ou des intérêts commerciaux, ne pas donner au public d’indications fausses ou
    trompeuses sur un point important.
  binds: entreprises et annonceurs
  sources:
  - law: ca-concurrence
    article: art. 74.01
    number: '74.01'

- id: ca-concurrence-74.01-2
  category: Publicité trompeuse
  text: Dans une promotion commerciale destinée au public, ne pas affirmer ni garantir le rendement, l’efficacité,
    la durée utile ou les avantages environnementaux d’un produit sans essais suffisants et appropriés, ni vanter
    les avantages environnementaux d’une entreprise ou de ses activités sans preuves suffisantes et appropriées.
  binds: entreprises et annonceurs
  sources:
  - law: ca-concurrence
    article: art. 74.01
    number: '74.01'

- id: ca-concurrence-74.01-3
  category: Publicité trompeuse
  text: Dans une promotion commerciale destinée au public, ne pas afficher un prix impossible à obtenir parce que
    des frais fixes obligatoires s’y ajoutent, sauf s’il s’agit seulement de montants qu’une loi fédérale ou provinciale
    impose à l’acheteur.
  binds: entreprises et annonceurs
  sources:
  - law: ca-concurrence
    article: art. 74.01
    number: '74.01'

- id: ca-lcdp-5-1
  category: Discrimination et représailles
  text: Un fournisseur de biens, de services, d’installations ou d’hébergement destinés au public ne doit pas en
    priver quelqu’un, ni le défavoriser en les lui fournissant, pour un motif de distinction illicite.
  binds: fournisseurs de biens et de services
  sources:
  - law: ca-lcdp
    article: art. 5
    number: '5'

- id: ca-lcdp-6-1
  category: Discrimination et représailles
  text: Un fournisseur de logements ou de locaux commerciaux ne doit pas en refuser l’occupation à quelqu’un, ni
    le défavoriser en les lui fournissant, pour un motif de distinction illicite.
  binds: fournisseurs de logements ou de locaux
  sources:
  - law: ca-lcdp
    article: art. 6
    number: '6'

- id: ca-lcdp-7-1
  category: Discrimination et représailles
  text: Ne pas, directement ou indirectement, refuser d’embaucher ou de garder un employé ou un pigiste, ni le défavoriser
    en cours d’emploi, pour un motif de distinction illicite.
  binds: employeurs
  sources:
  - law: ca-lcdp
    article: art. 7
    number: '7'

- id: ca-lcdp-8-1
  category: Discrimination et représailles
  text: Ne pas exprimer ni suggérer, dans une offre d’emploi, un formulaire de candidature ou des questions orales
    ou écrites au sujet d’un emploi, une restriction, une condition ou une préférence fondée sur un motif de distinction
    illicite.
  binds: employeurs et recruteurs
  sources:
  - law: ca-lcdp
    article: art. 8
    number: '8'

- id: ca-aliments-drogues-3-1
  category: Santé, tabac et cannabis
  text: Dans une publicité destinée au grand public, ne pas présenter un aliment, un médicament, un cosmétique ou
    un instrument médical comme traitant ou guérissant l’une des maladies désignées par la loi, telles que le cancer,
    le diabète, la dépression, l’asthme, l’hypertension, la démence ou l’obésité.
  binds: annonceurs
  sources:
  - law: ca-aliments-drogues
    article: art. 3
    number: '3'

- id: ca-aliments-drogues-9-1
  category: Santé, tabac et cannabis
  text: Ne pas annoncer, étiqueter ni vendre un médicament, ou une substance présentée comme tel, d’une manière
    fausse, trompeuse ou susceptible de donner une fausse impression de sa nature, de sa valeur, de sa quantité,
    de sa composition, de ses bienfaits ou de son innocuité.
  binds: vendeurs et annonceurs
  sources:
  - law: ca-aliments-drogues
    article: art. 9
    number: '9'

- id: ca-cannabis-17-1
  category: Santé, tabac et cannabis
  text: 'Ne pas promouvoir, pour les vendre, du cannabis ou des accessoires ou services connexes, sauf autorisation
    légale, soit notamment : promotion factuelle ou de marque (par un titulaire d’autorisation, s’il s’agit du cannabis
    même) envoyée à un adulte nommé, faite dans un lieu légalement interdit aux moins de 18 ans, par télécommunication
    avec des mesures raisonnables pour les en écarter, ou selon les règlements; prix et disponibilité seuls, au
    point de vente licite; marque sur un autre objet, sans lien avec les jeunes ni attrait pour eux et sans lien
    avec un style de vie.'
  binds: vendeurs et annonceurs
  sources:
  - law: ca-cannabis
    article: art. 17
    number: '17'

- id: ca-cannabis-17-2
  category: Santé, tabac et cannabis
  text: Sauf autorisation légale, ne pas promouvoir, pour les vendre, du cannabis ou des accessoires ou services
    connexes d’une manière qui pourrait raisonnablement attirer les moins de 18 ans, par des témoignages, en montrant
    une personne, un personnage ou un animal, ou en les associant à un style de vie (prestige, loisirs, vitalité,
    audace).
  binds: vendeurs et annonceurs
  sources:
  - law: ca-cannabis
    article: art. 17
    number: '17'

- id: ca-tabac-22-1
  category: Santé, tabac et cannabis
  text: Ne pas promouvoir un produit du tabac par une publicité qui montre ou évoque le produit, son emballage ou
    sa marque. Seule reste permise, sous réserve des règlements, la publicité factuelle ou de marque expédiée à
    un adulte nommé ou affichée dans un lieu légalement interdit aux moins de 18 ans, si elle n’évoque aucun style
    de vie et ne risque pas raisonnablement de les attirer.
  binds: annonceurs
  sources:
  - law: ca-tabac
    article: art. 22
    number: '22'

- id: ca-tabac-30.1-1
  category: Santé, tabac et cannabis
  text: Ne pas promouvoir un produit de vapotage, sa marque ou un objet qui la porte par une publicité dont on a
    des motifs raisonnables de croire qu’elle pourrait attirer les moins de 18 ans.
  binds: annonceurs
  sources:
  - law: ca-tabac
    article: art. 30.1
    number: '30.1'

definitions:
- text: Écrit ou objet publié sans justification ni excuse légitime qui, même par insinuation ou ironie, est de
    nature à nuire à la réputation d’une personne en l’exposant à la haine, au mépris ou au ridicule, ou vise à
    l’outrager.
  rules:
  - ca-code-criminel-300-1
  sources:
  - law: ca-code-criminel
    article: art. 298
    number: '298'
  term: libelle diffamatoire

- text: Partie du public qui se distingue par la couleur, la race, la religion, l’origine nationale ou ethnique,
    l’âge, le sexe, l’orientation sexuelle, l’identité ou l’expression de genre ou une déficience mentale ou physique.
  rules:
  - ca-code-criminel-319-1
  - ca-code-criminel-319-2
  sources:
  - law: ca-code-criminel
    article: art. 318
    number: '318'
  term: groupe identifiable

- text: Race, origine nationale ou ethnique, couleur, religion, âge, sexe (grossesse et accouchement compris), orientation
    sexuelle, identité ou expression de genre, état matrimonial, situation de famille, caractéristiques génétiques
    (refus d’un test ou d’en communiquer les résultats compris), état de personne graciée ou déficience.
  rules:
  - ca-lcdp-5-1
  - ca-lcdp-6-1
  - ca-lcdp-7-1
  - ca-lcdp-8-1
  sources:
  - law: ca-lcdp
    article: art. 3
    number: '3'
  term: motif de distinction illicite

permissions:
- text: Seuls sont visés les renseignements traités dans une activité commerciale, ceux des employés et candidats
    d’une entreprise fédérale et ceux d’organisations désignées par la loi. Sont exclus les fins uniquement personnelles
    ou domestiques d’un particulier, les fins uniquement journalistiques, artistiques ou littéraires, et les institutions
    fédérales soumises à leur propre loi sur la vie privée.
  rules:
  - lprpde-5-1
  - lprpde-7-1
  - lprpde-7-2
  - lprpde-annex-1-5
  - lprpde-6-1-1
  - lprpde-annex-1-2
  - lprpde-annex-1-3
  - lprpde-annex-1-4
  - lprpde-7-3
  - lprpde-9-1
  - lprpde-7-2-1
  - lprpde-8-1
  - lprpde-8-2
  - lprpde-9-2
  - lprpde-annex-1-7
  - lprpde-annex-1-10
  - lprpde-10-1-1
  - lprpde-annex-1-1
  - lprpde-annex-1-6
  - lprpde-annex-1-8
  - lprpde-annex-1-9
  - lprpde-7-1-1
  - lprpde-7-1-2
  sources:
  - law: lprpde
    article: art. 4
    number: '4'

- text: Une organisation peut recueillir, utiliser ou communiquer les coordonnées d’affaires d’une personne dans
    le seul but de la joindre, ou d’aider à la joindre, dans le cadre de son emploi, de son entreprise ou de sa
    profession.
  rules:
  - lprpde-5-1
  - lprpde-annex-1-5
  - lprpde-6-1-1
  - lprpde-annex-1-2
  - lprpde-annex-1-3
  - lprpde-annex-1-4
  - lprpde-9-1
  - lprpde-7-2-1
  - lprpde-8-1
  - lprpde-8-2
  - lprpde-9-2
  - lprpde-annex-1-7
  - lprpde-annex-1-10
  - lprpde-10-1-1
  - lprpde-annex-1-1
  - lprpde-annex-1-6
  - lprpde-annex-1-8
  - lprpde-annex-1-9
  - lprpde-7-1-2
  sources:
  - law: lprpde
    article: art. 4.01
    number: '4.01'

- text: Sont permis, avec les actes nécessaires à leur tenue dans la province, les loteries et jeux qu’une province
    exploite selon sa loi et, sous licence provinciale, ceux d’un organisme de bienfaisance ou religieux au profit
    de telles fins, d’une foire désignée ou d’un lieu d’amusement public (lots d’au plus 500 $, mises d’au plus
    2 $). Seule une province peut les exploiter par ordinateur, appareil vidéo, appareil à sous ou dés, hormis les
    tombolas de bienfaisance informatisées. On peut produire du matériel de jeu pour un lieu où son usage est légal.
  rules:
  - ca-code-criminel-206-1
  sources:
  - law: ca-code-criminel
    article: art. 207
    number: '207'

- text: Le plafond d’intérêt ne vise pas les prêts, offres et annonces exemptés par règlement. Le prêt sur salaire
    d’au plus 1 500 $ et 62 jours peut dépasser 35 % si son coût respecte la limite réglementaire et que le prêteur,
    autre qu’une banque ou une institution financière assimilée, est autorisé par une province désignée à cette
    fin.
  rules:
  - ca-code-criminel-347-1
  sources:
  - law: ca-code-criminel
    article: art. 347.01
    number: '347.01'
  - law: ca-code-criminel
    article: art. 347.1
    number: '347.1'

- text: Ces interdictions de discriminer ne valent que dans les domaines de compétence fédérale.
  rules:
  - ca-lcdp-5-1
  - ca-lcdp-6-1
  - ca-lcdp-7-1
  - ca-lcdp-8-1
  sources:
  - law: ca-lcdp
    article: art. 2
    number: '2'

- text: 'Ne sont pas discriminatoires : une exigence professionnelle justifiée ou le motif justifiable d’un fournisseur,
    s’il est démontré que l’accommodement serait une contrainte excessive (coûts, santé, sécurité); les âges que
    la loi fixe pour un emploi ou un régime de retraite; les congés et avantages liés à la grossesse, à l’accouchement
    ou au soin des enfants; une distinction que la Commission des droits de la personne a déclarée raisonnable par
    ordonnance.'
  rules:
  - ca-lcdp-5-1
  - ca-lcdp-6-1
  - ca-lcdp-7-1
  - ca-lcdp-8-1
  sources:
  - law: ca-lcdp
    article: art. 15
    number: '15'

- text: Sont permis les programmes spéciaux qui visent à prévenir ou à réduire les désavantages d’un groupe protégé
    en facilitant son accès à l’emploi, à l’avancement, aux biens, aux services ou à l’hébergement, ainsi que la
    collecte de renseignements à cette fin.
  rules:
  - ca-lcdp-5-1
  - ca-lcdp-6-1
  - ca-lcdp-7-1
  - ca-lcdp-8-1
  sources:
  - law: ca-lcdp
    article: art. 16
    number: '16'

- text: Sous réserve des règlements, le cannabis et les accessoires ou services connexes peuvent figurer dans une
    œuvre littéraire, artistique, scientifique ou éducative, un compte rendu ou une opinion, sans contrepartie même
    indirecte. Les entreprises licites de la filière peuvent adresser leur promotion aux producteurs, vendeurs et
    distributeurs autorisés, sans viser les consommateurs, même indirectement.
  rules:
  - ca-cannabis-17-1
  - ca-cannabis-17-2
  sources:
  - law: ca-cannabis
    article: art. 16
    number: '16'

- text: Le tabac et les produits de vapotage peuvent figurer dans une œuvre littéraire, artistique, scientifique
    ou éducative, un compte rendu ou une opinion, si aucun fabricant ni détaillant n’a donné de contrepartie, même
    indirecte. Un fabricant ou, pour le tabac seulement, un tabaculteur peut en faire la promotion auprès de la
    filière, sans viser les consommateurs, même indirectement.
  rules:
  - ca-tabac-22-1
  - ca-tabac-30.1-1
  sources:
  - law: ca-tabac
    article: art. 18
    number: '18'
