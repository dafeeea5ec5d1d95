faqs:
  - id: prices
    question: What are your packages and prices?
    answer: A half day (5 hours) is £1,100 and a full day, from getting ready to the first dance, is £1,850. Both include all your edited pictures in an online gallery. A second photographer is £300 more.
  - id: book
    question: How do we book you?
    answer: Send me your date through the contact form and I'll tell you within a day if I'm free. A signed contract and a £300 deposit secure it, and the rest is due a month before the wedding.
  - id: delivery
    question: When will we get our photos?
    answer: You'll have about 30 previews within three days, and the full gallery of 500 or so in six to eight weeks.
  - id: travel
    question: Do you travel?
    answer: Yes, anywhere. The first 60 miles from York are included, then it's 45p a mile. For weddings abroad you cover flights and two nights' stay.
