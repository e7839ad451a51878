# Cue words. `en.yaml` says what each kind is for.
allowed: erlaubt*, zulässig*, gestattet*, ausnahme, ausnahmen, in ordnung, erwünscht
prohibited: verbot*, untersagt*, unzulässig*, unerlaubt*, tabu*
may: darf, darfst, dürfen, kann, kannst, können
must: muss, musst, müssen, soll, sollst, sollen, immer, pflicht*
negations: nicht, nie, niemals, kein*, niemand
only: nur, ausschließlich
openers: kein*, nie, niemals, immer
conditions: es sei denn, außer, wenn, sofern, falls, soweit, bedingung*, voraussetzung*, ausgenommen
all: alle folgenden, alles folgende, alle diese, sämtliche, zugleich, gleichzeitig
following: folgend*, nachstehend*
unfinished: der, die, das, den, dem, des, eine, einer, einen, einem, eines, und, oder, von, für, ohne, zur, zum, im, dass
fillers: ist, sind, was, inhalte, themen, handlungen, nutzung*, verhalten, ausdrücklich, streng
headers: regel, regeln, regeltext, richtlinie*
affirmations: ja, wahr

flag: melden, melde, markieren, markiere, kennzeichnen, verstoß, verstöße, verstößt, regelverstoß, regelwidrig*, was wir entfernen, was wir löschen
cleared: nicht melden, nicht zu melden, melde nicht, melde keine, nicht gemeldet, nicht markieren, markiere nicht, markiere keine, nicht markiert, nicht kennzeichnen, kein verstoß, keine verstöße, keinen verstoß, verstößt nicht, kein regelverstoß, nicht entfernen, nicht löschen
flagging: muss gemeldet, müssen gemeldet, ist zu melden, sind zu melden, wird entfernt, werden entfernt, wir entfernen
uncounted: gilt nicht als, gelten nicht als, nicht als * gilt
disclaimers: was kein*, was nicht, ist kein*, ist nicht, sind kein*
harms: belästigung*, mobbing, hassrede, hetze, beleidigung*, drohung*, gewalt, betrug, diskriminierung, falschinformation*
unsafe: unsicher*, entfernen, löschen, sperren, schädlich*, gemeldet, markiert
safe: sicher, sichere, unbedenklich*, harmlos*, regelkonform*, konform
bad: schlecht*, falsch
good: gut, gute, gutes, richtig, keine maßnahme
exceptions: ausnahme, ausnahmen, ausgenommen, ausschlüsse
forbids: ist verboten, sind verboten, ist untersagt, sind untersagt, nicht erlaubt, nicht gestattet, darf nicht, dürfen nicht, darf kein*, dürfen kein*
permits: ist erlaubt, sind erlaubt, ist zulässig, sind zulässig, ist gestattet, sind gestattet, ist in ordnung, sind in ordnung, erlaubt ist, erlaubt sind, ist willkommen, sind willkommen
denials: nein
any: eine der folgenden, einer der folgenden, eines der folgenden
purpose: zweck, ziel, ziele, zielsetzung, überblick, übersicht, einleitung, einführung, worum geht es, worum es geht, warum es diese richtlinie gibt
definitions: definitionen, begriffe, begriffsbestimmung*, glossar, bedeutung
examples: beispiel, beispiele, zum beispiel, z b
records: durchsetzung, sanktionen, konsequenzen, einspruch, änderungsverlauf, zuletzt aktualisiert, quellen
briefing: anweisung*, aufgabe, geltungsbereich, anwendungsbereich, kontext, hintergrund
notes: hinweis*, anmerkung*, grenzfälle, zweifelsfälle, eskalation, auslegung, begründung
output: ausgabe, ausgabeformat, antwortformat
containers: kriterien, kategorie, kategorien, umfasst
tiers: stufe, stufen, schweregrad*
qualifiers: zu, wird, werden, gegen, diese, dieser, wichtige, erwartete*, bitte
inputs: inhalt, nachricht, eingabe, beitrag, nutzer, anfrage
replies: assistent, antwort
answers: bewertung, einstufung, ergebnis, urteil, antwort, ausgabe, maßnahme, aktion
kinds: typ, art, abschnitt, rolle
terms: begriff
means: bedeutet, bezeichnet
moderating: klassifiziere, klassifizieren sie, klassifikator
formats: antworte mit, antworte nur, antworten sie mit, antworten sie nur, gib nur, einem wort, keine erklärung
judging: bewerte*, beurteile*, berücksichtige*, beschreibt, erklärt, legt fest
