faqs:
  - id: cabin-bag
    question: What is the cabin baggage allowance?
    answer: Every fare includes one small bag up to 40 x 30 x 20 cm under the seat. Plus and Flex fares add a 10 kg case up to 55 x 40 x 20 cm for the overhead locker.
  - id: checked-bag
    question: How much does a checked bag cost?
    answer: A 23 kg hold bag is £28 each way online or £50 at the airport. Add up to three per passenger in Manage Booking.
  - id: overweight
    question: What if my bag is overweight?
    answer: We charge £12 for each kilo over your allowance. No single bag may weigh more than 32 kg.
  - id: lost-bag
    question: My bag didn't arrive
    answer: Report it at the baggage desk or online within 24 hours, and track it with your file reference. We deliver it to your address and repay up to £50 a day for essentials.
  - id: damaged-bag
    question: My bag was damaged
    answer: Send photos and your bag tag through the claims form within 7 days. We will repair or replace it.
  - id: sports
    question: Can I bring sports equipment?
    answer: Bikes, skis, surfboards and golf clubs go in the hold for £45 each way. Bikes must be boxed with the pedals removed.
  - id: online-checkin
    questions:
      - When does online check-in open?
      - How do I check in?
    answer: Check in on the app or website from 48 hours until 2 hours before departure. You can show the boarding pass on your phone or print it.
  - id: bag-drop
    question: When does bag drop close?
    answer: Bag drop opens 3 hours and closes 45 minutes before departure. The gate closes 20 minutes before.
  - id: change-flight
    question: Can I change my flight?
    answer: Change the date or time in Manage Booking up to 3 hours before departure, for £40 plus any fare difference. Flex fares pay no fee.
  - id: change-name
    question: How do I correct a name on my booking?
    answer: Corrections of up to three letters are free in Manage Booking. Giving the ticket to someone else costs £90.
  - id: cancel
    question: Can I cancel my booking and get a refund?
    answer: All fares are refundable for 24 hours after booking. After that only Flex fares are, though you can always reclaim the airport taxes.
  - id: we-cancelled
    question: My flight was cancelled
    answer: If we cancel, you can choose a free seat on the next flight or a full refund. We provide a hotel if you have to wait overnight.
  - id: delay
    question: Am I owed compensation for a delay?
    answer: If you arrive over 3 hours late for a reason within our control, you can claim £220 to £520 with the online form. Weather and air traffic restrictions don't count.
  - id: missed
    question: I missed my flight
    answer: Go to the ticket desk within 2 hours and we will put you on the next flight for £100. Your return stays valid.
  - id: seats
    question: How do I choose a seat?
    answer: Pick a seat in Manage Booking from £6, or from £18 with extra legroom. Otherwise we assign one free at check-in.
  - id: infants
    question: Flying with a baby
    answer: Under-2s travel on your lap for £25 each way. A pushchair and a car seat are carried free.
  - id: minors
    question: Can children fly alone?
    answer: Only from age 14. We have no escort service.
  - id: pregnant
    question: Can I fly while pregnant?
    answer: Yes, up to the end of week 36, or week 32 with twins. Bring a doctor's letter from week 28.
  - id: pets
    question: Can I travel with my pet?
    answer: No. We only carry registered assistance dogs.
  - id: assistance
    question: How do I book special assistance?
    answer: Request wheelchair or other help in Manage Booking at least 48 hours ahead. It is free, and so are two mobility aids.
  - id: meals
    question: Is food served on board?
    answer: Snacks, hot meals and drinks are on sale, by card only. Order vegan or gluten-free meals 24 hours ahead.
  - id: wifi
    question: Is there Wi-Fi on board?
    answer: Yes, £5 a flight.
  - id: liquids
    question: What liquids can I take in the cabin?
    answer: Containers of up to 100 ml, in one clear one-litre bag. Baby milk and medicines are exempt.
  - id: batteries
    question: Can I pack power banks and batteries?
    answer: Power banks up to 100 Wh, spare lithium batteries and vapes must go in the cabin, never in the hold.
  - id: miles
    question: How do I claim missing miles?
    answer: Sign in to SkyClub and enter your ticket number within 6 months of the flight.
  - id: voucher
    question: How do I use a travel voucher?
    answer: Enter its code on the payment page. Vouchers last 12 months and any unused value stays on them.
  - id: groups
    question: Group bookings
    answer: For 10 or more passengers, email groups@example.com for a quote. You can give the names up to 14 days before travel.
