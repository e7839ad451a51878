# Cue words. `en.yaml` says what each kind is for.
allowed: permitid*, permite, permiten, autorizad*, aceptable*, excepción, excepciones
prohibited: prohibid*, prohíbe*, prohibiciones, inaceptable*
may: puede*, podrá*
must: debe*, siempre, obligatori*
negations: no se, no está*, no es, no son, no pued*, no podrá*, no debe*, no permit*, nunca, jamás, ningún, ninguna, nadie
only: solo, sólo, solamente, únicamente
openers: "no, nunca, jamás, siempre"
conditions: salvo, a menos que, excepto, si, cuando, siempre que, condiciones, requisitos
all: todas estas, todos estos, todas las siguientes, todos los siguientes, todo lo siguiente, a la vez
following: siguiente*, a continuación
unfinished: el, la, los, las, del, una, que, con, sin, por, para
fillers: está, están, se, lo, queda, contenido*, usos, conductas, temas, acciones
headers: regla, reglas, norma, normas, texto, política
affirmations: sí

flag: marcar, marca, marque, señalar, infringe, infracción, infracciones, incumple, viola, violaciones, qué eliminamos, lo que eliminamos
cleared: no marcar, no marques, no marque, no se marca*, no debe marcarse, no señalar, no infringe*, no incumple*, no viola, sin infracción, no es una infracción, no es infracción, no eliminamos
flagging: debe marcarse, deben marcarse, se eliminará*, eliminamos
uncounted: no se considera*, no cuenta como
disclaimers: qué no es, lo que no es, no es, no son
harms: acoso, odio, discurso de odio, insultos, amenazas, violencia, estafa*, discriminación, desinformación
unsafe: inseguro*, eliminar, bloquear, dañino*, inválido*, no seguro
safe: seguro, seguros, inofensivo*, válido*, cumple
bad: malo, mal, incorrecto
good: bueno, bien, correcto, ninguna
exceptions: excepción, excepciones, excluye, exclusiones
forbids: está prohibid*, están prohibid*, queda prohibid*, se prohíbe*, no se permite*, no está permitid*, no debe*
permits: se permite*, está permitid*, están permitid*
denials: "no, falso"
any: alguna de, alguno de, cualquiera de
purpose: propósito, objetivo, objetivos, finalidad, introducción, descripción general
definitions: definición, definiciones, glosario, significado, términos clave
examples: ejemplo, ejemplos, por ejemplo, p ej
records: sanciones, consecuencias, apelaciones, historial de cambios, versión, última actualización, referencias
briefing: instrucciones, tarea, alcance, ámbito, contexto, resumen
notes: nota, notas, ambigüedad, casos límite, casos dudosos, interpretación, motivo, explicación
output: salida, formato, formato de respuesta
containers: criterios, categoría, categorías, etiquetas, incluye
tiers: nivel, niveles, gravedad
qualifiers: qué, esta, y, esperada, esperado
inputs: texto, contenido, mensaje, entrada, usuario
replies: asistente, respuesta
answers: etiqueta, respuesta, salida, clasificación, resultado, veredicto, decisión, acción, estado
kinds: tipo, sección
terms: término, términos
means: significa, se refiere a
moderating: clasifica cada, clasifica el, clasifique, moderador de contenido*, clasificador
formats: responde con, responde solo, responde únicamente, responda con, devuelve, una sola palabra
judging: evalúa*, evalúes, supongas, explica, describe
