# Cue words. `en.yaml` says what each kind is for.
allowed: permitid*, aceitáve*, exceção, exceções
prohibited: proibid*, proibições, vedad*, vedações
may: pode, podem, poderá
must: devem, deverá, obrigatóri*
negations: não, nenhum*, ninguém
only: somente, apenas, só
openers: não, nenhum*
conditions: exceto, a não ser, desde que, somente se, apenas se, condições
all: todas as seguintes, todos os seguintes, todos estes, cumulativamente
following: seguinte*, abaixo, a seguir
unfinished: da, das, uma, com, sem, ao, em
fillers: é, são, o, que, conteúdo*, condutas, práticas
headers: regra, regras
affirmations: sim

flag: sinalizar, sinalize, violação, violações, infração, infrações, o que removemos
cleared: não sinalizar, não sinalize, não marcar, não marque, não deve ser sinalizad*, não viola, sem violação, não é violação, não é uma violação, nenhuma violação, não removemos
flagging: deve ser sinalizad*, devem ser sinalizad*, será removid*, serão removid*, removemos
uncounted: não é considerad*, não são considerad*, não constitui
disclaimers: o que não é, não é, não são
harms: assédio, ódio, discurso de ódio, ameaças, violência, golpes, discriminação, desinformação
unsafe: remover, nocivo*, prejudicial
safe: inofensiv*
bad: ruim, mau, errado, incorreto
good: bom, certo, correto, nenhuma
exceptions: exceção, exceções, exclui, exclusões
forbids: é proibid*, são proibid*, é vedad*, não é permitid*, não são permitid*, não deve*
permits: é permitid*, são permitid*
denials: não
any: qualquer um dos, qualquer uma das, algum dos, alguma das
purpose: finalidade, visão geral, introdução
definitions: definição, definições, glossário
examples: exemplo, exemplos, por exemplo
records: sanções, penalidades, consequências, histórico de alterações, versão, última atualização, referências
briefing: instruções, tarefa, escopo, âmbito, resumo
notes: observação, observações, ambiguidade, casos ambíguos, interpretação, justificativa
output: saída, formato de resposta, formato da resposta
containers: critérios, categorias, rótulos, inclui
tiers: nível, níveis, gravidade, severidade
qualifiers: desta, os
inputs: conteúdo, mensagem, usuário, utilizador
replies: resposta
answers: rótulo, resposta, saída, classificação, decisão, ação
kinds: seção, secção
terms: termo, termos
means: refere se a
moderating: classifique, moderador de conteúdo, classificador
formats: responda com, responda apenas, responda somente, retorne, uma única palavra
judging: avalie, presuma, descreve
