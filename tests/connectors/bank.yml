# A bank whose every question below leads to one certain reply.
faqs:
  - id: hours
    question: When are you open?
    answer: From **9 to 5**. <img src=x onerror=alert(1)> [More](javascript:alert(1))
    follow_ups: [holidays]
    image: http://localhost/door.png
    links: [{title: Find a shop, url: "https://example.com/shops"}]
  - id: holidays
    question: And on holidays?
    context_only: true
    answer: We close on holidays.
  - id: pay-card
    questions: [Paying by card, Pay bill]
    answer: Use any card.
  - id: pay-bank
    questions: [Paying by transfer, Pay bill]
    answer: Use our IBAN.
  - id: vat-eu
    question: Is tax included?
    metadata: {region: eu}
    answer: VAT is included.
  - id: vat-us
    question: Is tax included?
    metadata: {region: us}
    answer: Sales tax is added.
  - id: staff-discount
    question: What is the staff discount code?
    metadata: {audience: staff}
    answer: It is STAFF50.
  - id: human
    question: Talk to a person
    handoff: true
    answer: One moment.
