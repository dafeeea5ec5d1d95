faqs:
  - id: hours
    questions:
      - What are your hours?
      - when do you close
      - open on Sunday?
    answer: Weekdays 8am to 9pm, weekends 9am to 6pm. The counter closes for lunch from 1:30 to 2.
  - id: refill
    questions:
      - How do I refill a prescription?
      - I need more of my medication
      - order a refill
      - running low on pills
    answer: Scan the label in our app or call with the Rx number. If you have no refills left we will contact your doctor, which takes up to 3 days.
  - id: ready
    questions:
      - Is my prescription ready?
      - prescription status
      - how long does it take to fill
    answer: Most take 30 minutes. We text you when it is ready, and the app shows its status. We hold it for 10 days.
  - id: transfer
    questions:
      - How do I transfer a prescription to you?
      - switch from another pharmacy
      - move my medications here
    answer: Give us the old pharmacy's name and phone number and we do the rest, usually in one day.
  - id: delivery
    questions:
      - Do you deliver?
      - home delivery
      - can you mail my medicine
      - delivery fee
    answer: Yes, free within 5 miles, on the same day if ordered by noon. Controlled substances must be collected.
  - id: pickup
    questions:
      - Can someone else pick up my prescription?
      - collecting for a relative
      - send a friend
    answer: Yes. They need your name and date of birth, and their own photo ID for controlled substances.
  - id: insurance
    questions:
      - Which insurance do you accept?
      - do you take Medicare
      - are you in my network
    answer: Most plans, including Medicare Part D, Medicaid, Aetna, Cigna and Blue Cross. We don't take Kaiser.
  - id: savings
    questions:
      - What if I have no insurance?
      - cash prices
      - discount cards
      - I can't afford my medicine
    answer: Our free savings club offers 300 generics at $5 a month. We also accept GoodRx.
  - id: flu
    questions:
      - Can I get a flu shot?
      - flu vaccine appointment
      - walk-in flu jab
    answer: Yes, from September to March, with no appointment, for ages 3 and up. It is $30, or free with most insurance.
  - id: travel
    questions:
      - Do you offer travel vaccines?
      - shots for a trip abroad
      - typhoid vaccine
      - malaria tablets
    answer: "Yes, by appointment: hepatitis A and B, typhoid, yellow fever and malaria tablets. Come 6 weeks before you leave."
  - id: disposal
    questions:
      - How do I dispose of old medicine?
      - expired pills
      - drug take-back
    answer: Use the green box by the counter. It doesn't take needles or inhalers.
  - id: pharmacist
    questions:
      - Can I talk to a pharmacist?
      - question about side effects
      - can I take these together
      - dosage advice
      - drug interactions
    answer: Call 555-0142 and press 2, or ask for the private consultation room. We can't give medical advice in this chat.
  - id: packs
    questions:
      - Do you offer blister packs?
      - pills sorted by day
      - help organizing medication
    answer: Yes, free if you take four or more regular medicines.
  - id: bp
    questions:
      - Can you check my blood pressure?
      - BP test
      - blood pressure machine
    answer: Yes, free of charge. Just walk in.
  - id: pets
    questions:
      - Do you fill pet prescriptions?
      - medicine for my dog
      - vet prescription
    answer: Yes, with a prescription from your vet.
