faqs:
  - id: age
    question: Minimum age
    answer: 21, with a licence held for a year. Drivers under 25 pay €15 a day extra.
  - id: documents
    question: What to bring
    answer: Your driving licence, a passport or ID card, and a credit card in the main driver's name. Licences not in the Latin alphabet need an International Driving Permit.
  - id: deposit
    question: Deposit
    answer: We hold €500 on a credit card and release it within 10 days of return. Debit cards and cash aren't accepted for this.
  - id: fuel
    question: Fuel policy
    answer: Full to full. Missing fuel costs €2.60 a litre plus €20.
  - id: mileage
    question: Mileage
    answer: Unlimited.
  - id: insurance
    question: Insurance and excess
    answer: Collision, theft and third-party cover are included, with a €1,200 excess. Full Cover at €19 a day cuts that to zero and adds tyres and glass.
  - id: driver
    question: Additional driver
    answer: €9 a day each. They must come to the desk with their licence.
  - id: seat
    question: Child seats
    answer: Infant, toddler and booster seats are €8 a day. Reserve them when you book.
  - id: one-way
    question: One-way rentals
    answer: You can return to any of our branches in Spain for €60.
  - id: border
    question: Driving abroad
    answer: Portugal, France and Andorra are allowed for a €45 fee. Morocco and all ferries are not.
  - id: late
    question: Late return
    answer: There is a 59-minute grace period. After that we charge another day.
  - id: after-hours
    question: Out-of-hours return
    answer: Park in a marked bay and post the keys in the box by the office door. No charge.
  - id: breakdown
    question: Breakdown
    answer: Call 900 000 123, day or night. Roadside help is free, and we bring another car if it can't be fixed.
  - id: accident
    question: Accidents
    answer: Call 112 if anyone is hurt. Take photos, fill in the form in the glovebox and tell us within 24 hours.
  - id: cancel
    question: Cancellation
    answer: Free until 48 hours before pickup, then €50. Use the link in your confirmation.
