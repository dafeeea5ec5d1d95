faqs:
  - id: track
    questions:
      - Where is my order?
      - track my food
      - how far away is the rider
      - when will it get here
    answer: Open Orders to follow your rider on the map and see the latest arrival time.
  - id: late
    questions:
      - Do I get anything if my order is late?
      - late delivery credit
      - it came way after the estimate
    answer: If it arrives over 20 minutes after the first estimate, we add £5 credit automatically.
  - id: missing
    questions:
      - Something is missing from my order
      - I didn't get my drink
      - only half the food came
      - they forgot an item
    answer: Tap Help > Missing items within 24 hours and we will refund them.
  - id: quality
    questions:
      - My food arrived cold or spilled
      - the food was inedible
      - packaging burst
      - order was squashed
    answer: Send a photo under Help > Food quality and we will refund the affected dishes.
  - id: cancel
    questions:
      - How do I cancel an order?
      - ordered by accident
      - I don't want it any more
      - stop my order
    answer: Tap Cancel on the order. It is free until the restaurant accepts; after that you pay for the food but not the delivery.
  - id: address
    questions:
      - Can I change the delivery address?
      - wrong address on my order
      - send it somewhere else
    answer: Before pickup, tap Edit address. The new one must be within 1 km of the old.
  - id: fees
    questions:
      - What fees do you charge?
      - how much is delivery
      - what is the service fee
      - why is there a small order fee
      - is there a minimum order
    answer: Delivery is £0.99 to £4.49 by distance, and the service fee is 8%, capped at £2.99. There is no minimum, but orders under £10 cost £2 more.
  - id: plus
    questions:
      - What is Plus?
      - free delivery subscription
      - is membership worth it
    answer: Plus is £6.99 a month and gives free delivery on orders over £15. The first 14 days are free.
  - id: cancel-plus
    questions:
      - How do I cancel Plus?
      - end my membership
      - stop the monthly charge
    answer: Go to Account > Plus > End membership. You keep the benefits until the end of the paid month.
  - id: pay
    questions:
      - How can I pay?
      - do you take cash
      - payment options
      - can I use PayPal
    answer: Cards, PayPal, Apple Pay and Google Pay. No cash.
  - id: promo
    questions:
      - My promo code doesn't work
      - where do I put a voucher
      - discount not applied
      - code invalid
    answer: Add it in the basket before paying. Check its end date and minimum spend. Welcome codes work once per household.
  - id: allergy
    questions:
      - I have a food allergy
      - allergen information
      - does this contain nuts
      - is it gluten free
    answer: Tap Allergens on the restaurant's page and phone them before you order. Don't rely on order notes.
  - id: tip
    questions:
      - Can I tip the rider?
      - add a tip
      - do riders keep tips
    answer: Yes, at checkout or up to 2 hours after delivery. Riders keep all of it.
  - id: schedule
    questions:
      - Can I order in advance?
      - schedule a delivery
      - pre-order for tomorrow
    answer: Yes, up to 5 days ahead. Tap Now at the top and pick a slot.
  - id: rider
    questions:
      - How do I become a rider?
      - delivery jobs
      - I want to work for you
      - courier sign up
      - can I deliver by bike
      - rider requirements
    answer: Apply at example.com/ride. You need to be 18, with the right to work, a smartphone and a bike, scooter or car.
