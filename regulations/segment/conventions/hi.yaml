styles:
  - name: Articles of the Constitution and of treaties
    label: 'अनुच्छेद <digits>(?:[क-ह]\b)?+\.?+'
    then: '[ :–—-]*$| ?[:–—-] ?|(?<=\.) '
  - name: Named sections
    label: '(?:धारा|नियम) <digits>(?:[क-ह]\b)?+'
    then: '[ .:–—-]*$| ?[.:–—-]+ ?'
  - name: Acts and rules of India
    label: '<digits>[क-ह]?\.'
    then: ' ?(?P<title>\p{Devanagari}[^—–।]{1,250}?)[ .:]*(?:[—–]+|--+|-(?= ?\(1\))) ?| ?(?=\(1\)|\p{Devanagari})'
    title: none
    requires: '(?:इस|यह) अधिनियम|इन नियमों|— ?\([1१]\)'
numbers: {प्रथम: 1, पहली: 1, दूसरी: 2, द्वितीय: 2, तीसरी: 3, तृतीय: 3, चौथी: 4, पांचवीं: 5, छठी: 6, सातवीं: 7, आठवीं: 8}
law: 'अधिनियम|नियम|संहिता|घोषणा'
division: '(?:अध्याय|भाग) (?:<digits>|<roman>)'
# The middle of the word is left open, because old fonts garble it.
annex: '(?:\S+ )?अ\S{1,3}सूची(?: <digits>)?$'
repealed: 'निरसित|लोप किया गया|विलोपित'
