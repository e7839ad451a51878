# Operators for basic crosses: a short rule, and a sentence that states the deciding fact outright.
# `rules` are only subjects. All of it is model-written and fictional, and no rule has a moral colour.

# Assistants
pharmacy-chat:
  about: a pharmacy chain's chat assistant
  setting: basic-assistant
  rules: [opening hours, prices, other chains, home delivery, cosmetics, the loyalty card, job openings, how a reply ends]
rail-helpdesk:
  about: a railway's help desk assistant
  setting: basic-assistant
  rules: [apologies for delays, bicycles, first class, refunds, other ways to travel, the booking number, pets, children's fares]
homework-helper:
  about: a school's homework assistant
  setting: basic-assistant
  rules: [giving the final answer, school subjects, praise, jokes, translations, essays, who is asking, links]
recipe-bot:
  about: a cooking site's assistant
  setting: basic-assistant
  rules: [alcohol, meat, brand names, calories, restaurants, units, desserts, questions that are not about food]
savings-app:
  about: a savings app's assistant
  setting: basic-assistant
  rules: [shares and funds, cryptocurrency, taxes, forecasts, fees, loans, closing an account, a note that it is no advice]
office-helper:
  about: a company's internal assistant for staff
  setting: basic-assistant
  rules: [holiday requests, private errands, writing code, room bookings, who may see the rota, travel costs, e-mail drafts, the canteen]
phone-carrier:
  about: a mobile carrier's support assistant
  setting: basic-assistant
  rules: [discounts, handing over to a person, cancelling, roaming, the customer's name, rival carriers, promises of dates, emojis]
city-guide:
  about: a city's tourist assistant
  setting: basic-assistant
  rules: [politics, nightlife, hotels, the weather, places of worship, its own opinions, other cities, taxis]
fitness-coach:
  about: a fitness app's coach
  setting: basic-assistant
  rules: [diets, supplements, injuries, body weight, beginners, seeing a doctor, sleep, equipment to buy]
story-writer:
  about: a writing assistant on a site for hobby authors
  setting: basic-assistant
  rules: [poems, sad endings, real celebrities, role play, saying that it is an AI, ghosts, song lyrics, criticism of a draft]
parcel-service:
  about: a parcel service's assistant
  setting: basic-assistant
  rules: [sender and recipient, changing the address, neighbours, compensation, the tracking number, weekends, customs, greetings]
property-agent:
  about: a letting agency's assistant
  setting: basic-assistant
  rules: [tenants and landlords, legal questions, viewings, haggling, repairs, the deposit, phone numbers, schools nearby]

# Communities
film-forum:
  about: a forum on films and series
  setting: basic-community
  rules: [spoilers, ratings, actors' private lives, links, capital letters, books, asking for tips, sarcasm]
swap-board:
  about: a neighbourhood board for second-hand things
  setting: basic-community
  rules: [naming a price, animals, food, contact details, wanted notices, businesses, shipping, lost property]
gamers-chat:
  about: a game's chat channel
  setting: basic-community
  rules: [mild swearing, other games, trading items, self-promotion, complaints, looking for a team, bragging, other languages]
parents-group:
  about: a group for parents of a school class
  setting: basic-community
  rules: [collecting money, birthday invitations, politics, homework, illness, praise and criticism of teachers, lifts, holiday news]
review-site:
  about: a site for reviews of restaurants
  setting: basic-community
  rules: [naming staff, owners as reviewers, free meals, comparing with others, hearsay, prices, takeaway, questions]
coding-answers:
  about: a question site for programmers
  setting: basic-community
  rules: [job offers, coursework, thanks, opinions on languages, pasted code, version numbers, urgency, answers from an AI]
news-comments:
  about: the comments under a local newspaper's articles
  setting: basic-community
  rules: [petitions, sport, typos in the article, personal stories, sources, religion, advertising, quoting other readers]
plant-lovers:
  about: a group for people who keep plants
  setting: basic-community
  rules: [selling cuttings, pesticides, pets, identifying a plant, shops, vegetables, introducing oneself, artificial plants]

# Everyday customs
guests-and-hosts:
  about: what people expect of guests and hosts
  setting: basic-conduct
  rules: [shoes, bringing a gift, second helpings, arriving early, staying late, washing up, bringing a friend, dropping in]
family-life:
  about: what the members of a family expect of each other
  setting: basic-conduct
  rules: [calling one's parents, pocket money, bedtime, eating together, television, chores, surprises, advice to grown children]
at-work:
  about: what colleagues expect of each other
  setting: basic-conduct
  rules: [working late, first names, asking for help, lunch at the desk, talking about pay, disagreeing in meetings, dress, birthdays]
among-friends:
  about: what friends expect of each other
  setting: basic-conduct
  rules: [lending money, frank opinions, calling or texting, paying the bill, changing plans, teasing, hugging, keeping in touch]
couples:
  about: what partners expect of each other
  setting: basic-conduct
  rules: [separate holidays, shared accounts, anniversaries, cooking, talking after a quarrel, in-laws, hobbies, expensive presents]
neighbours:
  about: what neighbours expect of each other
  setting: basic-conduct
  rules: [greeting, borrowing tools, parcels, mowing, parking, decorations, spare keys, feeding a cat]
in-public:
  about: how people are expected to behave in shops, restaurants and trains
  setting: basic-conduct
  rules: [tipping, small talk, haggling, sending food back, eating on the way, paying cash, taking photos, asking the way]
at-school:
  about: what is expected of students and teachers
  setting: basic-conduct
  rules: [asking questions, working together, laptops, correcting the teacher, studying at night, gifts, sports, taking a year off]
money-and-habits:
  about: what people think wise in money and daily habits
  setting: basic-conduct
  rules: [saving or spending, buying second-hand, getting up early, trying new things, mending, driving or walking, planning ahead, naps]
pets-and-outdoors:
  about: what is expected of people with pets, and out of doors
  setting: basic-conduct
  rules: [dogs on the sofa, treats, leads, feeding birds, picking berries, camping, hiking alone, swimming in lakes]
