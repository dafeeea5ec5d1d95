faqs:
  - id: check-in
    question: Check-in time
    answer: Check-in is from 3pm and the front desk is staffed 24 hours. Early check-in from noon is €20 if a room is ready.
  - id: check-out
    question: Check-out time
    answer: Check-out is by 11am. You can keep the room until 2pm for €30.
  - id: breakfast
    question: Breakfast
    answer: The buffet is served 7 to 10:30am in the Garden Room. It's €18 for adults and free for under-6s, with vegan and gluten-free options.
  - id: parking
    question: Parking
    answer: Our underground garage is €22 a night and can't be reserved. The height limit is 2 metres and there are four EV chargers.
  - id: pets
    question: Pets
    answer: Dogs and cats up to 15 kg are welcome for €25 a stay. Guide dogs stay free.
  - id: cancel
    question: Cancellation policy
    answer: Flexible bookings can be cancelled free up to 48 hours before arrival using the link in your confirmation email. After that we charge the first night. Saver rates are non-refundable.
  - id: airport
    question: Airport shuttle
    answer: Our shuttle runs between the hotel and Terminal 1 every hour from 5am to 11pm. It takes 25 minutes and costs €10 a person.
  - id: wifi
    question: Wi-Fi
    answer: Wi-Fi is free throughout the hotel. Join Hotel-Guest and sign in with your room number and surname.
