faqs:
  - id: when
    question: When and where is the conference?
    answer: 14 to 16 October at the Harbour Centre, Rotterdam, ten minutes' walk from Centraal station. Talks run from 9:00 to 17:30.
  - id: price
    question: How much are tickets?
    answer: €450 until 31 July, then €600. Students pay €120. Workshops are extra.
  - id: refund
    question: Can I get a refund?
    answer: In full until 14 September. No refunds after that.
  - id: transfer
    question: Can I transfer my ticket?
    answer: Yes, free, until the day before. Edit the attendee on your order page.
  - id: invoice
    question: Can I get an invoice?
    answer: Download it from your order page, where you can add a company name and VAT number.
  - id: cfp
    question: How do I submit a talk?
    answer: Send a 300-word abstract through the CFP page by 30 May. Talks are 25 minutes. We reply by 1 July.
  - id: speakers
    question: Do speakers get expenses?
    answer: Speakers get a free ticket, two hotel nights and up to €500 for travel.
  - id: visa
    question: Can you provide a visa letter?
    answer: Yes. After buying a ticket, email your passport details to visa@example.org. Allow 5 working days.
  - id: hotel
    question: Is there a conference hotel?
    answer: Use code CONF at the Maas Hotel for €139 a night, until 1 September.
  - id: recordings
    question: Will talks be recorded?
    answer: Yes. They are free on YouTube about a month later.
  - id: remote
    question: Can I attend online?
    answer: Yes. A €75 remote pass includes the live stream and Q&A chat.
  - id: food
    question: Is lunch included?
    answer: Yes, every day, with vegan, halal and gluten-free options.
  - id: workshops
    question: How do I sign up for a workshop?
    answer: Add one to your ticket for €150. They run on 13 October, with 30 places each. Bring a laptop.
  - id: sponsor
    question: How can we sponsor?
    answer: Packages start at €3,000, and booths at €7,500. Email sponsors@example.org.
  - id: conduct
    question: Code of conduct
    answer: We don't tolerate harassment. Tell anyone in a red shirt or write to conduct@example.org, in confidence.
