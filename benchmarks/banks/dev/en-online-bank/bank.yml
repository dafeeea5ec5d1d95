faqs:
  - id: open
    question: How do I open an account?
    answer: Download the app, photograph your passport or driving licence and record a short selfie video. You must be 18 or over and live in the UK.
  - id: close
    question: How do I close my account?
    answer: Move your money out, then choose Profile > Close account. It takes up to 2 working days.
  - id: lost-card
    question: My card is lost or stolen
    answer: Freeze it at once under Card > Freeze, then tap Replace. The first replacement each year is free. If it turns up before you replace it, just unfreeze it.
  - id: card-arrival
    question: When will my card arrive?
    answer: Within 5 working days, by post.
  - id: activate
    question: How do I activate my card?
    answer: Tap Card > Activate and enter the last four digits.
  - id: pin
    questions:
      - I forgot my PIN
      - Where can I see my PIN?
    answer: Tap Card > Show PIN and confirm with your face or fingerprint.
  - id: pin-blocked
    question: My PIN is blocked
    answer: After three wrong tries, unblock it at any ATM under PIN services.
  - id: passcode
    question: I can't log in to the app
    answer: Tap Forgot passcode and we will email a sign-in link. On a new phone you will also need to take a selfie.
  - id: declined
    question: Why was my card declined?
    answer: Tap the payment in your feed to see the reason. Usually the balance is too low, the card is frozen or the expiry date was mistyped.
  - id: fraud
    question: I don't recognise a payment
    answer: Freeze your card, tap the payment and choose Report fraud. We refund unauthorised payments by the end of the next working day.
  - id: dispute
    question: How do I dispute a purchase?
    answer: If goods never came or you were charged twice, ask the seller first. After 14 days, tap the payment and choose Dispute. You have 120 days.
  - id: pending
    question: Why is a payment pending?
    answer: The seller has reserved the money but not collected it. If they don't, it returns to you after 7 days.
  - id: transfer-time
    question: How long do UK transfers take?
    answer: Usually seconds, and at most 2 hours, including at weekends.
  - id: international
    question: Can I send money abroad?
    answer: Yes, to 40 countries, for 0.5% of the amount. It arrives in 1 to 3 working days.
  - id: transfer-limit
    question: What is the daily transfer limit?
    answer: £10,000. Ask in chat a day ahead for a one-off increase.
  - id: atm-limit
    question: What is the daily ATM limit?
    answer: £400.
  - id: abroad
    question: Are there fees for using my card abroad?
    answer: Card payments are free, at the Mastercard rate. Cash is free up to £200 a month, then 2%. You don't need to tell us you are travelling.
  - id: cash
    question: How do I pay in cash?
    answer: At any Post Office, for £1 a deposit.
  - id: cheque
    question: How do I pay in a cheque?
    answer: Photograph it under Payments > Cheque, up to £1,000. It clears in 3 working days.
  - id: overdraft
    question: Can I get an overdraft?
    answer: Apply in the app for up to £2,000 at 29% EAR. Checking if you are eligible won't affect your credit score.
  - id: interest
    question: What interest do savings earn?
    answer: 3.8% AER, paid monthly, with instant access.
  - id: statement
    question: How do I get a statement?
    answer: Download a PDF or CSV under Account > Statements.
  - id: address
    question: How do I change my address?
    answer: Under Profile > Personal details.
  - id: direct-debit
    question: How do I cancel a Direct Debit?
    answer: Open Payments > Scheduled, pick it and tap Cancel, at least one working day before it is due.
  - id: protected
    question: Is my money protected?
    answer: Yes. Deposits are covered by the FSCS up to the legal limit.
