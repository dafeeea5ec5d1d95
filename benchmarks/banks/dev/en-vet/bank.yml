faqs:
  - id: hours
    question: What are your opening hours?
    answer: Monday to Friday 8am to 7pm and Saturday 9am to 1pm. We are closed on Sundays.
  - id: emergency
    question: What do I do in an emergency out of hours?
    answer: Call 01632 960111 at any time. Nights and Sundays are covered by Riverside Animal Hospital, 4 Mill Lane, where the emergency consultation is £160.
  - id: register
    questions:
      - How do I register my pet?
      - Are you taking new clients?
    answer: Yes, we are. Fill in the form on our website and we will ask your previous vet for the records.
  - id: book
    question: How do I book an appointment?
    answer: Book online or ring 01632 960100. Same-day slots are released at 8am.
  - id: fee
    question: How much is a consultation?
    answer: £48 for 15 minutes, or £32 for a recheck. Medicines and tests are extra.
  - id: dog-vaccines
    question: When does my puppy need vaccinations?
    answer: At 8 and 12 weeks, then a booster every year. The first course is £85 and boosters are £55. Puppies can go for walks one week after the second dose.
  - id: cat-vaccines
    question: When does my kitten need vaccinations?
    answer: At 9 and 12 weeks, against flu, enteritis and leukaemia, for £90. Indoor cats need yearly boosters too.
  - id: neuter
    question: Do you neuter cats and dogs?
    answer: Yes. Cats from 4 months (£75 male, £105 female) and dogs from 6 months (£220 to £380 by weight). They go home the same day.
  - id: fasting
    question: How do I prepare my pet for surgery?
    answer: No food after 10pm the night before, though water is fine. Keep cats indoors overnight and arrive between 8 and 8:30am.
  - id: chip
    question: Microchipping
    answer: £20, done by a nurse in five minutes.
  - id: repeat
    question: How do I order a repeat prescription?
    answer: Order online or by phone and allow two working days. We must have examined your pet within the last 6 months.
  - id: insurance
    question: Do you claim directly from insurers?
    answer: Yes, for bills over £300. You pay the excess and a £15 handling fee.
  - id: exotics
    question: Do you see rabbits and exotic pets?
    answer: We treat rabbits, guinea pigs, hamsters and rats. We don't see reptiles or birds.
  - id: euthanasia
    question: Saying goodbye to your pet
    answer: When the time comes we can put your pet to sleep at the surgery or at home, and you are welcome to stay throughout. We can arrange individual cremation, with the ashes returned in about a week.
  - id: travel
    question: Can you issue a certificate for travel abroad?
    answer: Yes. An Animal Health Certificate for the EU is £190. The rabies vaccine must be given at least 21 days before.
