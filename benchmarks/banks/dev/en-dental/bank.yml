faqs:
  - id: hours
    question: What are your opening hours?
    answer: We're open Monday to Friday 8am to 6pm and Saturday 9am to 1pm. Closed on Sundays and bank holidays.
  - id: book
    question: How do I book an appointment?
    answer: Book online at dental.example.com/book or ring reception. The usual wait for a routine visit is about two weeks.
  - id: cancel
    question: How do I cancel or move my appointment?
    answer: Use the link in your reminder text or ring reception at least 24 hours before. Late cancellations and no-shows are charged £30.
  - id: emergency
    question: What do I do in a dental emergency?
    answer: Ring us at 8am for a same-day slot if you have severe pain, swelling or a broken tooth. The emergency visit is £75. When we are closed, call 111.
  - id: new-patients
    question: Are you taking new patients?
    answer: Yes, private patients can register online today. Our NHS list is full and the waiting list is around 9 months.
  - id: checkup-price
    question: How much is a check-up?
    answer: A check-up is £55, including any small X-rays. Under-18s are free when a parent is registered with us.
  - id: hygienist
    question: How much is a hygienist visit?
    answer: A 30 minute scale and polish is £68. Airflow stain removal is an extra £25, and you don't need to see the dentist first.
  - id: filling-price
    question: How much is a filling?
    answer: White composite fillings are £120 to £210 depending on size. We no longer use amalgam.
  - id: whitening
    question: Do you do teeth whitening?
    answer: Yes, home whitening with custom trays is £320 and takes about two weeks. You must be over 18, and it doesn't change the colour of crowns or veneers.
  - id: aligners
    question: Do you offer braces?
    answer: We offer Invisalign clear aligners from £2,400, with a free first consultation. Most cases take 6 to 18 months.
  - id: payment-plans
    question: Can I pay in instalments?
    answer: Treatment over £500 can be spread over 12 months at 0% interest. You need a 10% deposit and a credit check.
  - id: insurance
    question: Do you accept dental insurance?
    answer: We bill Bupa and Denplan directly. With any other insurer you pay on the day and we give you a receipt to claim with.
  - id: nervous
    question: I'm nervous about the dentist
    answer: Tell us when you book and we'll allow extra time. We also offer IV sedation for £250, and you'll need an adult to take you home afterwards.
  - id: after-extraction
    question: What should I do after a tooth extraction?
    answer: Don't rinse, smoke or drink alcohol for 24 hours, and stick to soft food. If it bleeds, bite on gauze for 20 minutes. From day two, rinse with warm salt water.
  - id: parking
    question: Is there parking?
    answer: There are six free spaces behind the surgery, including one blue badge bay. If they're full, use the pay and display on Mill Street.
