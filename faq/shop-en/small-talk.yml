# Greetings and other chat. These are ordinary entries: change the answers to
# sound like your shop.

faqs:
  - id: greeting
    questions:
      - Hello
      - hi
      - hey there
      - Good morning
      - is anyone there?
    answer: >-
      Hello! I can help with orders, delivery, returns and your account. What
      would you like to know?
    follow_ups:
      - {id: track-order, label: Track my order}
      - {id: return-item, label: Return an item}
      - {id: human, label: Talk to a person}

  - id: thanks
    questions:
      - Thank you
      - thanks a lot
      - great, that helped
      - cheers
      - much appreciated
      - ok got it
    answer: You're welcome! Ask away if there is anything else.

  - id: goodbye
    questions:
      - Goodbye
      - bye
      - see you later
      - that's all for now
      - have a nice day
    answer: Goodbye, and thanks for shopping with us. Come back any time.

  - id: are-you-a-bot
    questions:
      - Are you a bot?
      - am I talking to a real person
      - Who are you?
      - is this an automated chat
      - are you human
    answer: >-
      I'm a bot, and I answer from the shop's help pages. If you would rather
      talk to a person, just say so.
    follow_ups: [human]

  - id: human
    questions:
      - Talk to a person
      - I want to speak to an agent
      - How do I contact customer service?
      - get me a human
      - Can someone from your team help me?
      - I'd like to make a complaint
      - live agent
      - put me through to someone
      - operator
    answer: >-
      I'll pass you to a colleague. Our team is here Monday to Friday, 9 am to
      6 pm. Outside those hours, email help@example.com and we will reply within
      one working day.
    handoff: true

  # With only one question, write `question` and put it on the same line.
  # More wordings help the bot, so add them as you see what customers type.
  - id: what-can-you-do
    question: What can you help me with?
    answer: >-
      I answer questions about orders, delivery, returns, payments and your
      account. Type a question in your own words, or pick a topic.
    follow_ups: [delivery-menu, return-item, payment-methods]
