# Unicode's collection of the Universal Declaration of Human Rights.
root: /udhr
law_title: title
articles: article
label: title
