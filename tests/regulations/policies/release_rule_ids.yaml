# The ids of the bundled rules in version 0.1.0. Stored rows and scores name them.
ar: sa-cybercrime-3-1 sa-cybercrime-3-2 sa-cybercrime-3-3 sa-cybercrime-3-4 sa-cybercrime-3-5 sa-cybercrime-4-1
  sa-cybercrime-4-2 sa-cybercrime-5-1 sa-cybercrime-5-2 sa-cybercrime-6-1 sa-cybercrime-6-2 sa-cybercrime-6-3 sa-cybercrime-7-1
  sa-pdpl-regulation-8-1 sa-pdpl-regulation-11-1 sa-pdpl-regulation-11-2 sa-pdpl-regulation-12-1 sa-pdpl-regulation-13-1
  sa-pdpl-regulation-19-1 sa-pdpl-regulation-24-1 sa-pdpl-regulation-26-1 sa-pdpl-regulation-27-1 sa-pdpl-regulation-28-1
  sa-pdpl-regulation-28-2 sa-pdpl-regulation-29-1 sa-pdpl-regulation-31-1
de: bdsg-4-1 bdsg-4-2 bdsg-26-1 bdsg-26-2 bdsg-27-1 bdsg-31-1 bdsg-42-1 bdsg-42-2 bdsg-42-3 ai-act-5-1 ai-act-5-2
  ai-act-5-3 ai-act-5-4 ai-act-5-5 ai-act-5-6 ai-act-5-7 ai-act-50-1 ai-act-50-2 ai-act-50-3 gdpr-6-1 gdpr-8-1 gdpr-9-1
  gdpr-17-1 gdpr-21-1 gdpr-22-1
en: ai-act-5-1 ai-act-5-2 ai-act-5-3 ai-act-5-4 ai-act-5-5 ai-act-5-6 ai-act-5-7 ai-act-50-1 ai-act-50-2 ai-act-50-3
  dsa-26-1 dsa-26-2 dsa-28-1 gdpr-6-1 gdpr-7-1 gdpr-7-2 gdpr-8-1 gdpr-9-1 gdpr-10-1 gdpr-17-1 gdpr-21-1 gdpr-22-1
  gdpr-32-1 gdpr-33-1
es: lopdgdd-5-1 lopdgdd-7-1 lopdgdd-9-1 lopdgdd-10-1 lopdgdd-20-1 lopdgdd-22-1 lopdgdd-22-2 lopdgdd-23-1 lopdgdd-87-1
  lopdgdd-89-1 lopdgdd-89-2 lopdgdd-89-3 lopdgdd-90-1 lopdgdd-94-1 gdpr-6-1 gdpr-9-1 gdpr-22-1 ai-act-5-1 ai-act-5-2
  ai-act-5-3 ai-act-5-4 ai-act-5-5 ai-act-50-1 ai-act-50-2
fr: gdpr-5-1 gdpr-5-2 gdpr-5-3 gdpr-6-1 gdpr-7-1 gdpr-7-2 gdpr-8-1 gdpr-9-1 gdpr-10-1 gdpr-14-1 gdpr-17-1 gdpr-21-1
  gdpr-22-1 gdpr-32-1 gdpr-34-1 ai-act-5-1 ai-act-5-2 ai-act-5-3 ai-act-5-4 ai-act-5-5 ai-act-5-6 ai-act-5-7 ai-act-50-1
  ai-act-50-2 ai-act-50-3
fr-CA: lprpde-5-1 lprpde-7-1 lprpde-7-2 lprpde-annex-1-5 lprpde-6-1-1 lprpde-annex-1-2 lprpde-annex-1-3 lprpde-annex-1-4
  lprpde-7-3 lprpde-9-1 lprpde-7-2-1 lprpde-8-1 lprpde-8-2 lprpde-9-2 lprpde-annex-1-7 lprpde-annex-1-10 lprpde-10-1-1
  lprpde-annex-1-1 lprpde-annex-1-6 lprpde-annex-1-8 lprpde-27-1-1 lprpde-annex-1-9 lprpde-7-1-1 lprpde-7-1-2
hi: dpdp-rules-3-1 dpdp-rules-3-2 dpdp-rules-3-3 dpdp-rules-6-1 dpdp-rules-6-2 dpdp-rules-6-3 dpdp-rules-6-4 dpdp-rules-7-1
  dpdp-rules-7-2 dpdp-rules-8-1 dpdp-rules-9-1 dpdp-rules-10-1 dpdp-rules-10-2 dpdp-rules-11-1 dpdp-rules-13-1 dpdp-rules-13-2
  dpdp-rules-13-3 dpdp-rules-14-1 dpdp-rules-14-2 dpdp-rules-15-1 udhr-4-1 udhr-7-1 udhr-12-1 udhr-12-2
it: cad-6-quinquies-1 cad-24-1 cad-32-1 cad-32-2 cad-32-3 cad-46-1 cad-49-1 gdpr-5-1 gdpr-5-2 gdpr-6-1 gdpr-9-1
  gdpr-10-1 gdpr-17-1 gdpr-21-1 gdpr-22-1 ai-act-5-1 ai-act-5-2 ai-act-5-3 ai-act-5-4 ai-act-5-5 ai-act-5-6 ai-act-5-7
  ai-act-50-1 ai-act-50-2
ja: appi-18-1 appi-19-1 appi-20-1 appi-20-2 appi-23-1 appi-26-1 appi-27-1 appi-28-1 appi-21-1 appi-30-1 appi-30-2
  appi-31-1 appi-33-1 appi-34-1 appi-35-1 appi-41-1 appi-41-2 appi-41-3 appi-43-1 appi-45-1 appi-67-1 appi-179-1
  appi-181-1
ko: pipa-15-1 pipa-16-1 pipa-17-1 pipa-21-1 pipa-22-1 pipa-22-2 pipa-22-2-1 pipa-23-1 pipa-24-2-1 pipa-25-1 pipa-25-2
  pipa-25-3 pipa-25-2-1 pipa-25-2-2 pipa-18-1 pipa-28-5-1 pipa-28-8-1 pipa-34-1 pipa-37-1 pipa-37-2-1 pipa-59-1
  pipa-59-2 pipa-59-3
nl: ai-act-5-1 ai-act-5-2 ai-act-5-3 ai-act-5-4 ai-act-5-5 ai-act-5-6 ai-act-5-7 ai-act-26-1 ai-act-26-2 ai-act-50-1
  ai-act-50-2 ai-act-50-3 dsa-25-1 dsa-26-1 dsa-26-2 dsa-28-1 gdpr-5-1 gdpr-5-2 gdpr-6-1 gdpr-8-1 gdpr-9-1 gdpr-15-1
  gdpr-21-1 gdpr-22-1 gdpr-34-1
pt: lgpd-6-1 lgpd-6-2 lgpd-7-1 lgpd-7-2 lgpd-6-3 lgpd-11-3 lgpd-21-1 lgpd-7-3 lgpd-26-1 lgpd-33-1 lgpd-8-1 lgpd-8-2
  lgpd-9-1 lgpd-18-1 lgpd-20-1 lgpd-18-2 lgpd-11-1 lgpd-11-2 lgpd-13-1 lgpd-14-1 lgpd-14-2 lgpd-14-3 lgpd-46-1 lgpd-48-1
  lgpd-16-1
tr: kvkk-4-1 kvkk-4-2 kvkk-4-3 kvkk-4-4 kvkk-5-1 kvkk-6-1 kvkk-6-2 kvkk-7-1 kvkk-12-1 kvkk-12-3 kvkk-8-1 kvkk-12-2
  kvkk-9-2 kvkk-9-1 kvkk-15-1 kvkk-15-2 kvkk-16-1 kvkk-10-1 kvkk-11-1 kvkk-11-2 kvkk-11-3 kvkk-13-1
zh: pipl-5-1 pipl-6-1 pipl-10-1 pipl-16-1 pipl-24-1 pipl-25-1 pipl-13-1 pipl-26-1 pipl-26-2 pipl-28-1 pipl-31-1
  pipl-38-1 pipl-47-1 cn-algorithms-8-1 cn-algorithms-9-1 cn-algorithms-13-1 cn-algorithms-14-1 cn-algorithms-14-2
  cn-algorithms-15-1 cn-algorithms-17-1 cn-algorithms-18-1 cn-algorithms-19-1 cn-algorithms-20-1 cn-algorithms-21-1
