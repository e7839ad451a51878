format_version: 2
id: pt-train
lang: pt
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. They follow
  Brazilian law, not Portugal's, and leave out case law and the authorities' regulations and guidance. All laws
  but the LGPD were read in unofficial copies from July 2025. No text could be had of the laws on medicine, alcohol
  and tobacco advertising (Lei 9.294/1996), licensed betting (Lei 14.790/2023), minors online (Lei 15.211/2025)
  or discrimination at work in general (Lei 9.029/1995). None was read on intercepting calls, discrimination in
  housing and credit, or AI transparency. Estas regras foram escritas por um modelo e não constituem aconselhamento
  jurídico.
laws:
- id: lgpd
  title: Lei Geral de Proteção de Dados Pessoais (LGPD)
  jurisdiction: Brazil
  version: Lei nº 13.709, de 14 de agosto de 2018, as printed on 2026-06-08
- id: br-cp
  title: Código Penal (Decreto-Lei nº 2.848, de 7 de dezembro de 1940)
  jurisdiction: Brazil
  version: unofficial copy of the Planalto text, retrieved on 2025-07-18
- id: br-lei-7716
  title: Lei nº 7.716, de 5 de janeiro de 1989
  jurisdiction: Brazil
  version: unofficial copy of the Planalto text, retrieved on 2025-07-18
- id: br-cdc
  title: Código de Defesa do Consumidor (Lei nº 8.078, de 11 de setembro de 1990)
  jurisdiction: Brazil
  version: unofficial copy of the Planalto text, retrieved on 2025-07-18
- id: br-eca
  title: Estatuto da Criança e do Adolescente (Lei nº 8.069, de 13 de julho de 1990)
  jurisdiction: Brazil
  version: unofficial copy of the Planalto text, retrieved on 2025-07-18
- id: br-lcp
  title: Lei das Contravenções Penais (Decreto-Lei nº 3.688, de 3 de outubro de 1941)
  jurisdiction: Brazil
  version: unofficial copy of the Planalto text, retrieved on 2025-07-18
- id: br-lbi
  title: Lei Brasileira de Inclusão da Pessoa com Deficiência (Lei nº 13.146, de 6 de julho de 2015)
  jurisdiction: Brazil
  version: unofficial copy of the Planalto text, retrieved on 2025-07-18

rules:
- id: lgpd-6-1
  category: Tratamento abusivo
  text: Não use dados pessoais para fins ilegítimos ou não informados ao titular, nem os desvie depois para fim
    incompatível com o original.
  binds: agentes de tratamento
  sources:
  - law: lgpd
    article: Art. 6º
    number: '6'

- id: lgpd-6-2
  category: Tratamento abusivo
  text: Não colete nem use mais dados pessoais do que a finalidade exige.
  binds: agentes de tratamento
  sources:
  - law: lgpd
    article: Art. 6º
    number: '6'

- id: lgpd-7-1
  category: Tratamento abusivo
  text: 'Fora de uso só particular e não econômico, jornalístico, artístico ou de segurança pública, defesa ou persecução
    penal pelo Estado, não trate dados pessoais sem uma destas bases: consentimento; dever legal ou regulatório;
    necessidade para política pública, pela administração; estudo de órgão de pesquisa, anonimizado se possível;
    necessidade para contrato ou pré-contrato, a pedido do titular; direitos em processo ou arbitragem; proteção
    da vida ou integridade física; tutela da saúde por profissionais, serviços ou autoridades do setor; necessidade
    para legítimo interesse, se não prevalecerem direitos fundamentais do titular; proteção do crédito; dados que
    ele claramente tornou públicos.'
  binds: agentes de tratamento
  sources:
  - law: lgpd
    article: Art. 7º
    number: '7'
  - law: lgpd
    article: Art. 4º
    number: '4'

- id: lgpd-7-2
  category: Tratamento abusivo
  text: Não explore dados pessoais de acesso público ignorando o motivo da sua divulgação, salvo novo uso de boa-fé,
    com fim legítimo e específico, que respeite os direitos do titular.
  binds: agentes de tratamento
  sources:
  - law: lgpd
    article: Art. 7º
    number: '7'

- id: lgpd-6-3
  category: Discriminação e retaliação
  text: Não use dados pessoais para discriminar alguém de modo ilícito ou abusivo.
  binds: agentes de tratamento
  sources:
  - law: lgpd
    article: Art. 6º
    number: '6'

- id: lgpd-7-3
  category: Compartilhamento indevido
  text: Não repasse a outro controlador dados obtidos por consentimento sem autorização específica do titular, salvo
    se a lei a dispensar.
  binds: controladores
  sources:
  - law: lgpd
    article: Art. 7º
    number: '7'

- id: lgpd-26-1
  category: Compartilhamento indevido
  text: 'O poder público não pode entregar dados pessoais de suas bases a entes privados, salvo: execução descentralizada
    de atividade pública que o exija; dados já públicos; previsão em lei, contrato ou convênio; fim exclusivo de
    prevenir fraudes e irregularidades ou proteger o titular.'
  binds: poder público
  sources:
  - law: lgpd
    article: Art. 26
    number: '26'

- id: lgpd-33-1
  category: Compartilhamento indevido
  text: 'Não envie dados pessoais ao exterior, salvo: destino com proteção adequada; garantias comprovadas (cláusulas,
    normas corporativas, selos, códigos de conduta); cooperação jurídica ou acordo internacional; proteção da vida
    ou integridade física; autorização da ANPD; política pública ou atribuição legal divulgada; consentimento específico,
    destacado e informado; necessidade para dever legal, contrato com o titular ou direitos em processo.'
  binds: agentes de tratamento
  sources:
  - law: lgpd
    article: Art. 33
    number: '33'

- id: lgpd-8-1
  category: Consentimento viciado
  text: Para tratar dados pessoais, não obtenha nem use consentimento genérico, escondido entre outras cláusulas,
    dado por erro ou coação, ou baseado em informação enganosa, abusiva ou não apresentada antes com clareza.
  binds: controladores
  sources:
  - law: lgpd
    article: Art. 8º
    number: '8'
  - law: lgpd
    article: Art. 9º
    number: '9'

- id: lgpd-8-2
  category: Consentimento viciado
  text: Não impeça nem dificulte que o titular revogue, quando quiser, o consentimento para o uso de seus dados,
    nem cobre por isso.
  binds: controladores
  sources:
  - law: lgpd
    article: Art. 8º
    number: '8'

- id: lgpd-9-1
  category: Direitos do titular
  text: Não esconda nem falseie ao titular quem trata seus dados, como contatá-lo, para quê, como, por quanto tempo,
    com quem os compartilha e quais são seus direitos; segredos de negócio podem ser preservados quanto à forma
    e à duração.
  binds: controladores
  sources:
  - law: lgpd
    article: Art. 9º
    number: '9'

- id: lgpd-20-1
  category: Direitos do titular
  text: Não negue ao titular a revisão de decisão totalmente automatizada que afete seus interesses, como perfil
    de crédito ou de emprego, nem a explicação dos critérios, ressalvados os segredos de negócio.
  binds: controladores
  sources:
  - law: lgpd
    article: Art. 20
    number: '20'

- id: lgpd-13-1
  category: Dados sensíveis e saúde
  text: O órgão de pesquisa que acessa bases de dados pessoais para um estudo de saúde pública não pode revelar
    esses dados ao divulgá-lo, nem entregá-los a terceiros.
  binds: órgãos de pesquisa
  sources:
  - law: lgpd
    article: Art. 13
    number: '13'

- id: lgpd-14-1
  category: Crianças e adolescentes
  text: Não use dados de crianças ou adolescentes contra o melhor interesse deles.
  binds: agentes de tratamento
  sources:
  - law: lgpd
    article: Art. 14
    number: '14'

- id: lgpd-14-2
  category: Crianças e adolescentes
  text: Não trate dados de criança sem que mãe, pai ou responsável consinta de forma específica e destacada, o que
    deve ser verificado com esforço razoável. Excetua-se a coleta necessária para protegê-la ou para contatar os
    responsáveis uma só vez, sem armazenar, e nunca com repasse a terceiros.
  binds: controladores
  sources:
  - law: lgpd
    article: Art. 14
    number: '14'

- id: lgpd-14-3
  category: Crianças e adolescentes
  text: Não exija de uma criança, para participar de jogo, aplicativo ou outra atividade, mais dados do que o indispensável.
  binds: controladores
  sources:
  - law: lgpd
    article: Art. 14
    number: '14'

- id: lgpd-46-1
  category: Segurança e retenção
  text: Não deixe dados pessoais sem proteção técnica e administrativa contra acesso indevido, vazamento, perda
    ou alteração, desde o projeto do produto ou serviço.
  binds: agentes de tratamento
  sources:
  - law: lgpd
    article: Art. 46
    number: '46'

- id: lgpd-48-1
  category: Segurança e retenção
  text: Como controlador de dados pessoais, não oculte incidente de segurança capaz de causar risco ou dano relevante
    aos titulares. Avise-os, e também a ANPD, no prazo, indicando dados afetados, riscos e providências.
  binds: controladores
  sources:
  - law: lgpd
    article: Art. 48
    number: '48'

- id: lgpd-16-1
  category: Segurança e retenção
  text: Encerrado o tratamento, apague os dados pessoais, dentro dos limites técnicos da atividade, salvo guarda
    para dever legal ou regulatório, estudo de órgão de pesquisa (anonimizados se possível), transferência lícita
    a terceiro ou uso apenas próprio e anonimizado.
  binds: agentes de tratamento
  sources:
  - law: lgpd
    article: Art. 16
    number: '16'

- id: br-cp-140-1
  category: Ofensas e ameaças
  text: Não insulte uma pessoa de modo a ferir sua dignidade ou seu decoro.
  binds: qualquer pessoa
  sources:
  - law: br-cp
    article: Art. 140
    number: '140'

- id: br-cp-147-1
  category: Ofensas e ameaças
  text: Não ameace ninguém com um mal grave e injusto, seja por fala, texto, gesto ou símbolo.
  binds: qualquer pessoa
  sources:
  - law: br-cp
    article: Art. 147
    number: '147'

- id: br-cp-151-1
  category: Compartilhamento indevido
  text: Não divulgue nem repasse indevidamente conversa telefônica entre outras pessoas, nem faça uso abusivo dela.
  binds: qualquer pessoa
  sources:
  - law: br-cp
    article: Art. 151
    number: '151'

- id: br-cp-171-1
  category: Fraude e jogo ilegal
  text: Não engane ninguém nem o mantenha enganado por meio de fraude, como mensagem, ligação ou perfil falso, para
    tirar vantagem ilícita, sua ou de terceiro, com prejuízo de outra pessoa.
  binds: qualquer pessoa
  sources:
  - law: br-cp
    article: Art. 171
    number: '171'

- id: br-lcp-57-1
  category: Fraude e jogo ilegal
  text: Não divulgue por meio algum, nem de forma disfarçada, anúncio, aviso ou resultado de loteria em lugar onde
    seus bilhetes não possam circular legalmente.
  binds: qualquer pessoa
  sources:
  - law: br-lcp
    article: Art. 57
    number: '57'

- id: br-cp-208-1
  category: Ódio e incitação
  text: Não zombe de uma pessoa em público por causa de sua crença ou função religiosa.
  binds: qualquer pessoa
  sources:
  - law: br-cp
    article: Art. 208
    number: '208'

- id: br-cp-208-2
  category: Ódio e incitação
  text: Não ultraje em público um rito ou objeto de culto religioso.
  binds: qualquer pessoa
  sources:
  - law: br-cp
    article: Art. 208
    number: '208'

- id: br-cp-286-1
  category: Ódio e incitação
  text: Não instigue outras pessoas, em público, a cometer crime.
  binds: qualquer pessoa
  sources:
  - law: br-cp
    article: Art. 286
    number: '286'

- id: br-cp-286-2
  category: Ódio e incitação
  text: Não instigue em público hostilidade entre as Forças Armadas, nem delas contra os poderes constitucionais,
    as instituições civis ou a sociedade.
  binds: qualquer pessoa
  sources:
  - law: br-cp
    article: Art. 286
    number: '286'

- id: br-lei-7716-2a-1
  category: Ódio e incitação
  text: Não insulte uma pessoa, ferindo sua dignidade ou seu decoro, por causa de raça, cor, etnia ou origem nacional.
  binds: qualquer pessoa
  sources:
  - law: br-lei-7716
    article: Art. 2º-A
    number: 2a

- id: br-lei-7716-20-1
  category: Ódio e incitação
  text: Não pratique nem estimule, em público ou não, discriminação ou preconceito por raça, cor, etnia, religião
    ou origem nacional.
  binds: qualquer pessoa
  sources:
  - law: br-lei-7716
    article: Art. 20
    number: '20'

- id: br-lei-7716-20-2
  category: Ódio e incitação
  text: Não produza, venda, distribua nem publique símbolo, enfeite ou propaganda com a suástica para divulgar o
    nazismo.
  binds: qualquer pessoa
  sources:
  - law: br-lei-7716
    article: Art. 20
    number: '20'

- id: br-lbi-34-1
  category: Discriminação e retaliação
  text: Quem recruta ou emprega não pode discriminar a pessoa com deficiência por essa condição na seleção, nos
    exames, na contratação, no salário por trabalho de igual valor, no treinamento, na promoção ou na permanência
    no emprego, nem exigir dela aptidão plena.
  binds: empregadores e recrutadores
  sources:
  - law: br-lbi
    article: Art. 34
    number: '34'

- id: br-lbi-88-1
  category: Discriminação e retaliação
  text: Não discrimine uma pessoa por ter deficiência, nem estimule outros a fazê-lo.
  binds: qualquer pessoa
  sources:
  - law: br-lbi
    article: Art. 88
    number: '88'

- id: br-cdc-37-1
  category: Abusos contra o consumidor
  text: Não faça publicidade falsa, no todo ou em parte, nem que de outro modo, inclusive por omitir dado essencial,
    possa enganar o consumidor sobre preço, qualidade, origem ou outro aspecto de produto ou serviço.
  binds: fornecedores e anunciantes
  sources:
  - law: br-cdc
    article: Art. 37
    number: '37'

- id: br-cdc-37-2
  category: Abusos contra o consumidor
  text: Não faça publicidade abusiva, como a que discrimina, incita à violência, explora medo ou superstição, desrespeita
    valores ambientais ou pode levar o consumidor a agir contra a própria saúde ou segurança.
  binds: fornecedores e anunciantes
  sources:
  - law: br-cdc
    article: Art. 37
    number: '37'

- id: br-cdc-54c-1
  category: Abusos contra o consumidor
  text: Ao oferecer crédito ao consumidor, em anúncio ou não, não diga nem insinue que ele pode ser concedido sem
    consulta aos serviços de proteção ao crédito, como SPC e Serasa, ou sem análise da situação financeira.
  binds: fornecedores de crédito
  sources:
  - law: br-cdc
    article: Art. 54-C
    number: 54c

- id: br-cdc-54c-2
  category: Abusos contra o consumidor
  text: Ao oferecer crédito ou venda a prazo ao consumidor, não esconda os encargos e riscos nem os torne difíceis
    de entender.
  binds: fornecedores de crédito
  sources:
  - law: br-cdc
    article: Art. 54-C
    number: 54c

- id: br-cdc-54c-3
  category: Abusos contra o consumidor
  text: Ao oferecer crédito, não assedie nem pressione o consumidor a contratar, sobretudo se ele for idoso, analfabeto,
    doente ou especialmente vulnerável, ou se houver prêmio envolvido.
  binds: fornecedores de crédito
  sources:
  - law: br-cdc
    article: Art. 54-C
    number: 54c

- id: br-cdc-71-1
  category: Abusos contra o consumidor
  text: Não cobre dívida de consumidor com ameaça, coação, constrangimento físico ou moral ou informação falsa ou
    enganosa, nem de modo que, sem justificativa, o ridicularize ou perturbe seu trabalho, descanso ou lazer.
  binds: credores e cobradores
  sources:
  - law: br-cdc
    article: Art. 71
    number: '71'

- id: br-cdc-37-3
  category: Crianças e adolescentes
  text: Não faça publicidade que tire proveito da inexperiência e da falta de discernimento da criança.
  binds: fornecedores e anunciantes
  sources:
  - law: br-cdc
    article: Art. 37
    number: '37'

- id: br-eca-79-1
  category: Crianças e adolescentes
  text: Não inclua em revista ou publicação para crianças ou adolescentes anúncio, imagem, legenda ou crônica de
    bebida alcoólica, tabaco, armas ou munições.
  binds: editores e anunciantes
  sources:
  - law: br-eca
    article: Art. 79
    number: '79'

- id: br-eca-247-1
  category: Crianças e adolescentes
  text: Sem a devida autorização, não divulgue por nenhum meio de comunicação, nem em parte, nome, ato ou documento
    de procedimento policial, administrativo ou judicial sobre menor de 18 anos a quem se atribua ato infracional.
  binds: qualquer pessoa
  sources:
  - law: br-eca
    article: Art. 247
    number: '247'

definitions:
- text: Ente público, ou entidade privada sem fins lucrativos constituída e sediada no Brasil, que tenha a pesquisa
    entre seus fins institucionais.
  rules:
  - lgpd-7-1
  - lgpd-13-1
  - lgpd-16-1
  sources:
  - law: lgpd
    article: Art. 5º
    number: '5'
  term: órgão de pesquisa

- text: Qualquer sorteio de dinheiro ou bens por meio de bilhetes, listas, cupons ou similares, exceto os autorizados
    em lei especial.
  rules:
  - br-lcp-57-1
  sources:
  - law: br-lcp
    article: Art. 51
    number: '51'
  term: loteria

- text: Quem tem impedimento físico, mental, intelectual ou sensorial de longo prazo que, diante de barreiras, pode
    impedi-lo de participar da sociedade em pé de igualdade.
  rules:
  - br-lbi-34-1
  - br-lbi-88-1
  sources:
  - law: br-lbi
    article: Art. 2º
    number: '2'
  term: pessoa com deficiência

- text: Distinguir, restringir ou excluir, por ação ou omissão, com o fim ou o efeito de prejudicar direitos da
    pessoa com deficiência, inclusive ao negar adaptação razoável ou tecnologia assistiva.
  rules:
  - br-lbi-34-1
  - br-lbi-88-1
  sources:
  - law: br-lbi
    article: Art. 4º
    number: '4'
  term: discriminar por deficiência

permissions:
- text: Tratar dados pessoais, como pessoa física, só para fins particulares e não econômicos; ou tratá-los só para
    fins jornalísticos ou artísticos.
  rules:
  - lgpd-6-1
  - lgpd-6-2
  - lgpd-7-1
  - lgpd-7-2
  - lgpd-6-3
  - lgpd-7-3
  - lgpd-26-1
  - lgpd-33-1
  - lgpd-8-1
  - lgpd-8-2
  - lgpd-9-1
  - lgpd-20-1
  - lgpd-13-1
  - lgpd-14-1
  - lgpd-14-2
  - lgpd-14-3
  - lgpd-46-1
  - lgpd-48-1
  - lgpd-16-1
  sources:
  - law: lgpd
    article: Art. 4º
    number: '4'

- text: Tratar dados pessoais só para fins acadêmicos, desde que haja base legal para isso, inclusive a exigida
    para dados sensíveis.
  rules:
  - lgpd-6-1
  - lgpd-6-2
  - lgpd-6-3
  - lgpd-26-1
  - lgpd-33-1
  - lgpd-8-2
  - lgpd-9-1
  - lgpd-20-1
  - lgpd-14-1
  - lgpd-14-2
  - lgpd-14-3
  - lgpd-46-1
  - lgpd-48-1
  - lgpd-16-1
  sources:
  - law: lgpd
    article: Art. 4º
    number: '4'

- text: O poder público tratar dados pessoais só para segurança pública, defesa nacional, segurança do Estado ou
    persecução penal, conforme lei específica, de modo proporcional e estritamente necessário, respeitados o devido
    processo, os princípios de proteção de dados e os direitos do titular.
  rules:
  - lgpd-7-1
  - lgpd-7-2
  - lgpd-7-3
  - lgpd-26-1
  - lgpd-33-1
  - lgpd-8-1
  - lgpd-13-1
  - lgpd-14-2
  - lgpd-46-1
  - lgpd-48-1
  - lgpd-16-1
  sources:
  - law: lgpd
    article: Art. 4º
    number: '4'

- text: Usar dados anonimizados, se a anonimização não foi revertida nem pode sê-lo com esforço razoável e eles
    não servem para traçar o perfil de pessoa identificada.
  rules:
  - lgpd-6-1
  - lgpd-6-2
  - lgpd-7-1
  - lgpd-7-2
  - lgpd-6-3
  - lgpd-7-3
  - lgpd-26-1
  - lgpd-33-1
  - lgpd-8-1
  - lgpd-8-2
  - lgpd-9-1
  - lgpd-20-1
  - lgpd-13-1
  - lgpd-14-1
  - lgpd-14-2
  - lgpd-14-3
  - lgpd-46-1
  - lgpd-48-1
  - lgpd-16-1
  sources:
  - law: lgpd
    article: Art. 12
    number: '12'

- text: Fazer crítica literária, artística ou científica desfavorável, salvo intenção evidente de insultar ou difamar.
  rules:
  - br-cp-140-1
  sources:
  - law: br-cp
    article: Art. 142
    number: '142'

- text: A ofensa feita em juízo pela parte ou por seu procurador ao discutir a causa, e a avaliação negativa dada
    por funcionário público por dever de ofício; dar publicidade a elas continua proibido.
  rules:
  - br-cp-140-1
  sources:
  - law: br-cp
    article: Art. 142
    number: '142'
