faqs:
  - id: times
    question: What time does school start and finish?
    answer: Gates open at 8:35, registration is at 8:50 and the day ends at 3:20.
  - id: absence
    question: How do I report my child absent?
    answer: Ring the office before 9:15 on each day of absence. After sickness or diarrhoea, keep them home for 48 hours.
  - id: holiday
    question: Can I take my child on holiday in term time?
    answer: Only in exceptional circumstances. Ask the head on a leave form. Five unauthorised days can bring a fine of £80 per parent.
  - id: terms
    question: Term dates
    answer: Autumn is 3 September to 19 December, spring 6 January to 27 March and summer 13 April to 21 July. Half terms begin on 27 October, 16 February and 25 May.
  - id: uniform
    questions:
      - What is the uniform?
      - Where do I buy uniform?
    answer: A green jumper, white polo shirt, grey trousers or skirt and black shoes. Logo items are optional and sold at Taylor's on the High Street. The PTA sells second-hand on Fridays.
  - id: pe
    question: What is needed for PE?
    answer: Black shorts, a white T-shirt and trainers. Earrings must come out.
  - id: dinners
    question: How much are school dinners?
    answer: £2.60 a day, paid on ParentPay. They are free for everyone in Reception, Year 1 and Year 2.
  - id: packed
    question: Can my child bring a packed lunch?
    answer: Yes. No nuts, sweets or fizzy drinks.
  - id: breakfast
    question: Is there a breakfast club?
    answer: Yes, from 7:30, £4 a day. No need to book.
  - id: after
    question: Is there an after-school club?
    answer: Yes, until 6pm, £11 with a snack. Book on ParentPay a week ahead.
  - id: admissions
    question: How do I apply for a place?
    answer: "Apply through the council: by 15 January for Reception, or at any time with its in-year form for other years."
  - id: medicine
    question: Can the school give my child medicine?
    answer: Yes, if it is prescribed and in its labelled box. Sign a consent form at the office. Inhalers are kept in the classroom.
  - id: lost
    question: Lost property
    answer: Look in the blue bin outside the hall. We clear it every half term.
  - id: collect
    question: Can someone else collect my child?
    answer: Yes. Tell the office by 2pm and give them your collection password. They must be 16 or over.
  - id: parents-evening
    question: When is parents' evening?
    answer: In October and March. Booking opens in the school app two weeks before.
