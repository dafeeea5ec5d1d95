faqs:
  - id: pay-bill
    questions:
      - How do I pay my bill?
      - Ways to pay
    answer: Pay by card in the app or at energy.example.com/pay, or with cash at any PayPoint shop. You'll need your 10-digit account number.
  - id: direct-debit
    questions:
      - How do I set up a Direct Debit?
      - Automatic payments
    answer: Go to Payments > Direct Debit in your online account and pick any day from the 1st to the 28th. Paying this way takes 5% off your bill.
  - id: high-bill
    questions:
      - Why is my bill so high?
      - My bill looks wrong
    answer: It may be based on an estimate, shown by an E next to the reading. Send us an actual reading and we'll reissue the bill within 3 days.
  - id: cant-pay
    questions:
      - I can't afford my bill
      - Help with arrears
    answer: Call our support team and we'll agree a repayment plan over up to 24 months. You may also qualify for a hardship grant of up to £300. We won't disconnect you while you're on a plan.
  - id: credit-refund
    questions:
      - My account is in credit
      - Can I get a refund?
    answer: Request it under Payments > Refund, with a meter reading from the last 14 days. The money reaches your bank in 10 working days.
  - id: meter-reading
    questions:
      - How do I submit a meter reading?
      - Send a reading
    answer: Enter it in the app under Meter, or upload a photo. Ignore any red digits and anything after the decimal point.
  - id: smart-meter
    questions:
      - Can I get a smart meter?
      - Book a smart meter installation
    answer: Yes, fitting is free and you can book it in the app. It takes about two hours, with the power off for 30 minutes, and an adult must be home.
  - id: power-cut
    questions:
      - My power is out
      - Report a power cut
    answer: Check your fuse box first. If your neighbours are off too, call 105 free to report it and get an estimated restoration time.
  - id: gas-leak
    questions:
      - I can smell gas
      - Gas emergency
    answer: Open the windows, don't touch any switches, go outside and call 0800 111 999 now. Do the same if your carbon monoxide alarm goes off.
  - id: moving-out
    questions:
      - I'm moving out
      - Close my account when I move
    answer: Tell us at least 2 days before at energy.example.com/move and take final readings on the day. We'll send your final bill within 6 weeks.
  - id: moving-in
    questions:
      - I've just moved in
      - Set up an account at a new home
    answer: Register at energy.example.com/welcome with your address, move-in date and opening readings. You aren't responsible for the previous occupant's debt.
  - id: tariff
    questions:
      - How do I change my tariff?
      - Can I get a cheaper plan?
    answer: Compare and switch under My tariff in the app. We offer Variable, a 12-month Fixed and an EV plan with cheap rates from midnight to 5am.
  - id: exit-fee
    questions:
      - Is there a fee to switch supplier?
      - Exit fees
    answer: The Fixed tariff has an exit fee of £50 per fuel, waived in its last 49 days. Variable has none.
  - id: top-up
    questions:
      - How do I top up my prepayment meter?
      - Pay as you go
    answer: Top up from £5 in the app, or take your key or card to a PayPoint shop. If you run out, press A on the meter for £10 of emergency credit.
  - id: solar
    questions:
      - Do you buy solar power?
      - Export tariff
    answer: We pay 12p per kWh you export, every quarter. Apply online with your MCS certificate.
