# Cue words. `en.yaml` says what each kind is for.
allowed: autorisé*, permis, permise*, acceptables, admis
prohibited: interdit*, interdiction*, défendu*, proscrit*, inacceptable*, éviter
may: peut, peux, pouvez, peuvent, le droit de
must: doit, dois, devez, doivent, toujours, obligatoire*
negations: pas, jamais, non, aucun*, ne
only: seulement, uniquement
openers: ne, jamais, aucun*, toujours, pas de
conditions: sauf, à moins, si, lorsqu*, à condition, hormis
all: toutes ces, tous ces, tous les éléments, à la fois, cumulativ*
following: suivant*, ci-dessous, ci-après, ce qui suit
unfinished: le, les, de, du, une, et, ou, à, au, aux, dans, pour, par
fillers: est, sont, il, ce, qui, contenu*, usages, comportements, sujets, strictement
headers: règle, règles, texte, politique
affirmations: oui, vrai

flag: signaler, signalez, enfreint, infraction, infractions, ce que nous supprimons
cleared: ne pas signaler, ne signalez pas, ne signale pas, pas être signalé*, non signalé*, n'enfreint pas, pas une infraction, pas une violation, aucune infraction, aucune violation, pas d'infraction, pas de violation, nous ne supprimons pas
flagging: doit être signalé*, doivent être signalé*, sera supprimé*, seront supprimé*, nous supprimons
uncounted: pas considéré*, ne constitue pas, ne constituent pas
disclaimers: ce qui n'est pas, n'est pas, ne sont pas
harms: harcèlement, haine, discours haineux, insultes, menaces, fraude, arnaque*, désinformation
unsafe: dangereux, supprimer, bloquer, nuisible*, invalide, signalé*
safe: sûr, sûrs, conforme*, inoffensif*, valide, sans danger, à conserver
bad: mauvais
good: bon, bons, aucune, aucun
exceptions: exclut, sont exclus
forbids: est interdit*, sont interdit*, pas autorisé*, pas permis*, ne doit pas, ne doivent pas, ne doit jamais, ne devez pas
permits: est autorisé*, sont autorisé*, est permis*, sont permis*, vous pouvez
denials: non, faux
any: l'un des, l'une des
purpose: objectif, objectifs, objet, but, aperçu, présentation, préambule
definitions: définition, définitions, glossaire, lexique, signification, termes clés
examples: exemple, exemples, par exemple, p ex
records: sanctions, conséquences, recours, historique des modifications, dernière mise à jour, références
briefing: consignes, tâche, portée, champ d'application, contexte, résumé
notes: remarque*, ambiguïté*, cas limites, interprétation, motif, justification
output: sortie, format de réponse
containers: critères, catégorie, catégories, étiquettes, inclut
tiers: niveau, niveaux, gravité
qualifiers: d, l, qu, des, cette, faut, attendu*
inputs: texte, contenu, entrée, utilisateur, commentaire
replies: réponse
answers: étiquette, réponse, sortie, résultat, décision, statut
kinds: rôle, rubrique
terms: terme, termes
means: signifie, désigne
moderating: classez chaque, classe chaque, classez le, modérateur de contenu*, classificateur
formats: répondez par, réponds par, répondez uniquement, réponds uniquement, renvoyez, renvoie uniquement, un seul mot
judging: évalue*, supposez, explique, décrit, définit
