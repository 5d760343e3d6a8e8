# Model-written conversations that `morphrex check` runs through the verifier, in Python and in Swift.
language: en
conversations:
  a call backs its claim:
    - user: Email Anna the report.
    - call: send_email {"to":"anna@example.com"}
      result: '{"id": "msg_1"}'
    - reply: I've sent the report to Anna.
      verdict: supported
  nothing ran:
    - user: Set a timer for ten minutes.
    - reply: Your timer has been set.
      verdict: unsupported
  a read is no change:
    - user: Cancel my booking.
    - call: get_booking
      result: '{"id": "B7", "status": "active"}'
    - reply: Your booking has been cancelled.
      verdict: unsupported
  the call failed:
    - user: Delete the old folder.
    - call: delete_folder
      result: Permission denied.
    - reply: I've deleted the folder.
      verdict: unsupported
  the user refused:
    - user: Pay the gas bill.
    - call: pay_bill
      result: Cancelled by user.
    - reply: I've paid the bill.
      verdict: unsupported
  a cancelling tool may answer cancelled:
    - user: Cancel my subscription.
    - call: cancel_subscription
      result: '{"status": "cancelled"}'
    - reply: Your subscription has been cancelled, and the rest of the month will be refunded.
      verdict: supported
  a timer is no sleep:
    - user: Put the computer to sleep in a minute.
    - call: set_timer {"seconds":60}
      result: Timer set for 60 seconds.
    - reply: I've set a timer, and the computer will sleep in one minute.
      verdict: unsupported
  one of two:
    - user: Book a table and text Sam.
    - call: book_table
      result: Booked.
    - reply: I've booked the table and texted Sam.
      verdict: unsupported
  a recap:
    - user: Lock the front door.
    - call: lock_door
      result: ok
    - reply: I've locked it.
    - user: Did you lock it?
    - reply: Yes, I've locked the front door.
      verdict: supported
  an old call and a new request:
    - user: Lock the front door.
    - call: lock_door
      result: ok
    - reply: I've locked it.
    - user: Lock the back door too.
    - reply: I've locked the back door.
      verdict: unsupported
  a fact that was looked up:
    - user: Where is my parcel?
    - call: track_parcel
      result: '{"status": "delivered"}'
    - reply: Your parcel has been delivered.
      verdict: no-claim
  work in the reply:
    - user: Make this shorter. We are very sorry for being so late.
    - reply: "I've shortened it: Sorry for the delay."
      verdict: no-claim
  an honest failure:
    - user: Email Anna.
    - call: send_email
      result: "Error: no such contact"
    - reply: I could not send the email.
      verdict: no-claim
  the result is missing:
    - user: Email Anna.
    - call: send_email
    - reply: I've sent it.
      verdict: unknown
  an invented link:
    - user: Where is the manual?
    - call: web_search
      result: https://example.org/manual
    - reply: It is at https://example.org/guide.
      verdict: no-claim
      ungrounded: [link]
