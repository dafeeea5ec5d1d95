faqs:
  - id: pay-rent
    question: How do I pay my rent?
    answer: Rent is due on the 1st of each month by standing order to the account shown in your tenancy agreement. Use your flat number and surname as the reference so that we can match the payment. We can't take cash or cards.
  - id: late-rent
    question: What if I can't pay on time?
    answer: Please tell us before the due date, as we can usually agree a payment plan. There is no fixed late fee, but interest at 3% above the base rate is added once rent is 14 days overdue. We only contact your guarantor if we can't reach you.
  - id: repair
    question: How do I report a repair?
    answer: Log it on the tenant portal with a photo. We attend to routine jobs, such as dripping taps, faulty appliances and sticking doors, within 10 working days. You don't have to be home if you let us use our key.
  - id: emergency
    questions:
      - What counts as an emergency repair?
      - Who do I call out of hours?
    answer: For a burst pipe, total loss of power, or no heating or hot water in winter, ring 01632 960222 at any hour and someone will come within 4 hours. Turn off the stopcock under the kitchen sink if water is escaping. If you smell gas, leave and ring the gas emergency line first.
  - id: keys
    question: I'm locked out or have lost my keys
    answer: Borrow a spare from the office on weekdays from 9 to 5, with photo ID. At other times you will need a locksmith at your own cost. Replacement keys are £12 and fobs £30.
  - id: deposit-back
    question: When do I get my deposit back?
    answer: Within 10 days of agreeing the check-out report. We only deduct for unpaid rent, cleaning or damage beyond fair wear and tear. If you disagree, the deposit scheme offers free adjudication.
  - id: deposit-size
    question: How much is the deposit?
    answer: Five weeks' rent, paid before you move in and held in the Deposit Protection Service.
  - id: notice
    question: How much notice do I give to move out?
    answer: Two months, in writing, ending the day before rent is due. An email is fine. In a joint tenancy, one person's notice ends it for everyone.
  - id: pets
    question: Can I keep a pet?
    answer: Usually, with written permission. Send us the type, breed and age and we reply within 14 days. Dogs aren't allowed at Albion Court because the head lease bans them.
  - id: decorate
    question: Can I decorate?
    answer: You may hang pictures with small hooks. Ask before painting or drilling for shelves or a TV, and put things back as they were when you leave.
  - id: bills
    question: Which bills are included?
    answer: Water and the cleaning of shared areas are included. You pay for gas, electricity, broadband and council tax, and may pick your own suppliers.
  - id: sublet
    question: Can I sublet or have a lodger?
    answer: No. That includes Airbnb. Guests may stay for up to 14 nights.
  - id: inspection
    question: How often do you inspect the property?
    answer: Every six months. We give at least 48 hours' written notice and the visit takes about 20 minutes.
  - id: mould
    question: What should I do about damp and mould?
    answer: Wipe small patches with mould spray, run the extractor fans and keep the flat above 16°C. If it comes back, send us photos and a surveyor will visit within 5 days.
  - id: noise
    question: My neighbours are noisy
    answer: Quiet hours are 11pm to 7am. If a friendly word doesn't help, email us a diary of dates and times and we will write to them.
