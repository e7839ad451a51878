format_version: 1
id: pt
lang: pt
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. They follow
  Brazilian law, not Portugal's, and leave out the national authority's regulations and guidance. The law exempts
  purely private, journalistic, artistic and state security uses, and academic ones in part, which not every rule
  repeats. Estas regras foram escritas por um modelo e não constituem aconselhamento jurídico.
laws:
- id: lgpd
  title: Lei Geral de Proteção de Dados Pessoais (LGPD)
  jurisdiction: Brazil
  version: Lei nº 13.709, de 14 de agosto de 2018, as printed on 2026-06-08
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
    política pública, pela administração; estudo de órgão de pesquisa, anonimizado se possível; contrato ou pré-contrato
    a pedido do titular; direitos em processo ou arbitragem; proteção da vida ou integridade física; tutela da saúde
    por profissionais, serviços ou autoridades do setor; legítimo interesse, se não prevalecerem direitos fundamentais
    do titular; proteção do crédito; dados que ele claramente tornou públicos.'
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

- id: lgpd-11-3
  category: Discriminação e retaliação
  text: Planos de saúde privados não podem usar dados de saúde para selecionar riscos ao contratar, admitir ou excluir
    beneficiários.
  binds: operadoras de planos de saúde
  sources:
  - law: lgpd
    article: Art. 11
    number: '11'

- id: lgpd-21-1
  category: Discriminação e retaliação
  text: Não use contra alguém dados sobre o exercício regular dos seus direitos, como ter movido uma ação trabalhista
    ou feito uma reclamação.
  binds: agentes de tratamento
  sources:
  - law: lgpd
    article: Art. 21
    number: '21'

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
  text: Não obtenha nem use consentimento genérico, escondido entre outras cláusulas, dado por erro ou coação, ou
    baseado em informação enganosa, abusiva ou não apresentada antes com clareza.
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
  text: Não impeça, dificulte nem cobre a revogação do consentimento, que o titular pode pedir quando quiser.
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

- id: lgpd-18-1
  category: Direitos do titular
  text: Atenda ao pedido do titular para apagar dados tratados com seu consentimento, salvo guarda permitida por
    lei, e para apagar, bloquear ou anonimizar os excessivos ou irregulares.
  binds: controladores
  sources:
  - law: lgpd
    article: Art. 18
    number: '18'

- id: lgpd-20-1
  category: Direitos do titular
  text: Não negue ao titular a revisão de decisão totalmente automatizada que afete seus interesses, como perfil
    de crédito ou de emprego, nem a explicação dos critérios, ressalvados os segredos de negócio.
  binds: controladores
  sources:
  - law: lgpd
    article: Art. 20
    number: '20'

- id: lgpd-18-2
  category: Direitos do titular
  text: Atenda de graça ao pedido do titular para confirmar, acessar, corrigir ou portar seus dados, ou saber com
    quem foram compartilhados; se não puder fazê-lo de imediato, explique o motivo. A portabilidade exclui segredos
    de negócio e dados já anonimizados.
  binds: controladores
  sources:
  - law: lgpd
    article: Art. 18
    number: '18'

- id: lgpd-11-1
  category: Dados sensíveis e saúde
  text: 'Fora de uso só particular e não econômico, jornalístico, artístico ou de segurança pública, defesa ou persecução
    penal pelo Estado, não trate dados sensíveis (raça, etnia, religião, opinião política, filiação sindical, religiosa,
    filosófica ou política, saúde, vida sexual, genética, biometria), nem os deduza com risco de dano, sem consentimento
    específico e destacado, salvo se indispensável para: dever legal ou regulatório; política pública prevista em
    norma; estudo de órgão de pesquisa, anonimizado se possível; exercício regular de direitos; proteção da vida
    ou integridade física; tutela da saúde por profissionais, serviços ou autoridades do setor; autenticação antifraude,
    se não prevalecerem direitos fundamentais do titular.'
  binds: agentes de tratamento
  sources:
  - law: lgpd
    article: Art. 11
    number: '11'
  - law: lgpd
    article: Art. 4º
    number: '4'
  - law: lgpd
    article: Art. 5º
    number: '5'

- id: lgpd-11-2
  category: Dados sensíveis e saúde
  text: Não compartilhe dados de saúde com outro controlador para lucrar, salvo em serviços de saúde ou farmácia
    em benefício do titular, para portabilidade que ele pediu ou para os pagamentos e trâmites desses serviços.
  binds: controladores
  sources:
  - law: lgpd
    article: Art. 11
    number: '11'

- id: lgpd-13-1
  category: Dados sensíveis e saúde
  text: Não revele dados pessoais ao divulgar um estudo de saúde pública, nem entregue a terceiros as bases acessadas
    para fazê-lo.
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
  text: 'Não oculte incidente de segurança capaz de causar risco ou dano relevante: avise a ANPD e os titulares
    no prazo, indicando dados afetados, riscos e providências.'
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
