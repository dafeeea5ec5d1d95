faqs:
  - id: balance
    question: Check my balance or data
    answer: Open the app or text BAL to 150.
  - id: top-up
    question: How do I top up?
    answer: In the app, by calling 150 or with a shop voucher. The minimum is £5.
  - id: add-data
    question: I've run out of data
    answer: "Buy an add-on in the app: 2 GB for £5 or 10 GB for £12. It lasts until your plan renews."
  - id: rollover
    question: Does unused data roll over?
    answer: Yes, for one month.
  - id: roam-eu
    question: Roaming in the EU
    answer: Use your plan in the EU at no extra cost, up to 20 GB a month.
  - id: roam-world
    question: Roaming outside the EU
    answer: A World Pass is £6 a day in 70 countries, including the USA, Turkey and Australia.
  - id: intl-calls
    question: Calling abroad from the UK
    answer: From 5p a minute, or £10 a month for 500 minutes to 50 countries.
  - id: port-in
    question: Can I keep my number when I join?
    answer: Yes. Get a PAC from your old network and enter it in the app. The number moves the next working day.
  - id: port-out
    question: How do I leave and take my number?
    answer: Text PAC to 65075 and give the code to your new network. It is valid for 30 days.
  - id: exit-fee
    question: Is there a fee for ending my contract early?
    answer: You pay the remaining months less 20%. Text INFO to 85075 for the amount. There is no fee in the first 14 days.
  - id: activate
    question: How do I activate my SIM?
    answer: Put it in and restart the phone. It connects within an hour.
  - id: esim
    question: Do you offer eSIM?
    answer: Yes, free. Get the QR code in the app.
  - id: puk
    question: What is my PUK code?
    answer: Find it in the app or online under SIM > PUK. Ten wrong tries block the SIM for good.
  - id: stolen
    question: My phone is lost or stolen
    answer: Call 01632 960333 at any time to block the SIM and handset. We send a free replacement SIM.
  - id: unlock
    question: Is my phone locked to your network?
    answer: No. All our phones are sold unlocked.
  - id: signal
    question: I have no signal
    answer: Check the status page for work near you, then switch flight mode on and off. If that fails, try the SIM in another phone.
  - id: coverage
    question: What is coverage like in my area?
    answer: Enter your postcode in our coverage map to see 4G and 5G indoors and out.
  - id: wifi-calling
    question: Do you support Wi-Fi calling?
    answer: Yes. Turn it on in your phone's call settings.
  - id: apn
    question: APN settings
    answer: Set the APN to data.example and leave the username and password blank.
  - id: hotspot
    question: Can I tether?
    answer: Yes, on every plan.
  - id: voicemail
    question: How do I listen to voicemail?
    answer: Call 121. It is free in the UK.
  - id: high-bill
    question: Why is my bill higher than usual?
    answer: See Bills > Extra charges. Common causes are premium numbers, picture messages and roaming. A first bill covers more than a month.
  - id: bill-date
    question: Can I change my payment date?
    answer: Yes, once a year, under Bills > Settings.
  - id: cap
    question: How do I set a spending cap?
    answer: Choose £0 to £100 under Bills > Spend cap.
  - id: spam
    question: How do I report scam texts?
    answer: Forward them to 7726, free.
