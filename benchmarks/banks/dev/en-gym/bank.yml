faqs:
  - id: hours
    question: Opening hours
    answer: Weekdays 5:30am to 11pm, weekends 7am to 8pm. We only close on Christmas Day.
  - id: prices
    question: Membership prices
    answer: Standard is $39 a month and off-peak (10am to 4pm) is $27. There's a $20 joining fee and students get 15% off.
  - id: cancel
    question: Cancelling membership
    answer: Give 30 days' notice in the app under Account > Membership. There is no cancellation fee or minimum term.
  - id: freeze
    question: Freezing membership
    answer: You can freeze for up to 3 months a year at $5 a month, from the app. It's free with a doctor's note.
  - id: guests
    question: Guest passes
    answer: Members can bring one friend free twice a month. Anyone else can buy a day pass at the desk for $12.
  - id: classes
    question: Booking classes
    answer: Book yoga, spin, HIIT and Pilates in the app up to 7 days ahead. Classes are included in your membership, and full ones have a waitlist.
  - id: pt
    question: Personal training
    answer: Sessions are $55 an hour or $480 for ten. New members get one free session; ask at the desk.
  - id: pool
    question: Pool
    answer: The 25 metre pool is heated to 28°C and open 6am to 9pm on weekdays, 8am to 6pm on weekends. Swim caps are required.
  - id: lockers
    question: Lockers
    answer: Lockers are free for the day. Bring a padlock or buy one for $6. Anything left overnight is removed.
  - id: parking
    question: Parking
    answer: Members get 2 hours free in the garage under the building. Validate your ticket at reception.
  - id: age
    question: Age limit
    answer: You must be 16 to join. Ages 14 and 15 can train when a parent is with them.
  - id: lost-card
    question: Lost access card
    answer: Reception will replace it for $10 if you bring photo ID. Until then, scan the QR code in the app at the gate.
