faqs:
  - id: make-claim
    questions:
      - How do I make a claim?
      - I've had an accident
    answer: Report it in the app or on our 24-hour claims line within 48 hours. Have photos, the other driver's details and your policy number ready.
  - id: claim-status
    questions:
      - What's happening with my claim?
    answer: Follow it under My claims in the app, where you can also message your handler. Most claims are settled in 15 working days.
  - id: windscreen
    questions:
      - Is my windscreen covered?
    answer: Yes, on comprehensive policies. Chip repairs are free and a replacement costs you £95. Glass claims don't affect your no claims bonus.
  - id: excess
    questions:
      - What is my excess?
    answer: The compulsory excess is £250, or £450 for drivers under 25, plus any voluntary amount you chose. You pay it to the garage when repairs are finished.
  - id: courtesy-car
    questions:
      - Do I get a courtesy car?
    answer: You get a small hatchback for as long as one of our approved garages is repairing yours. It isn't provided if your car is stolen or written off.
  - id: breakdown
    questions:
      - My car has broken down
      - Breakdown cover
    answer: If you have Roadside cover, tap Rescue in the app and we usually arrive within an hour. It's £49 a year to add and includes towing and flat batteries.
  - id: add-driver
    questions:
      - How do I add a driver?
    answer: Go to My policy > Drivers and enter their licence number. You can have up to four named drivers, including learners.
  - id: change-car
    questions:
      - I'm changing my car
    answer: Enter the new registration under My policy > Vehicle before you drive it. There's a £15 admin fee and your premium may change.
  - id: change-address
    questions:
      - How do I change my address?
    answer: Update it under My policy > Details on or before the day you move. A new postcode can change your price.
  - id: abroad
    questions:
      - Can I drive abroad?
    answer: You're covered for up to 90 days a year in the EU, Norway and Switzerland. You don't need a green card.
  - id: documents
    questions:
      - Where are my policy documents?
      - Insurance certificate
    answer: Download your certificate and schedule from Documents in the app. We'll post paper copies free if you ask.
  - id: no-claims
    questions:
      - How do I get proof of no claims?
    answer: Your no claims bonus letter is in the app under Documents > NCB. It's valid for two years after your policy ends.
  - id: renewal
    questions:
      - Will my policy renew automatically?
    answer: Yes, and we email your new price 21 days before. You can switch this off under My policy > Renewal.
  - id: cancel
    questions:
      - How do I cancel my policy?
    answer: Cancel under My policy > Cancel. It's free in the 14-day cooling-off period; after that the fee is £50 and we refund the unused months.
  - id: monthly
    questions:
      - Can I pay monthly?
    answer: Yes, with a 20% deposit and 11 instalments by Direct Debit. Interest is 19.9% APR.
