# What the tools of the labelled turns do, for the figure with declared tools. Model-labelled.
# It has each tool that a turn calls, and each other that changes something.
format: 1
tools:
  Bash: {shell_argument: command}
  Edit: {does: [edit, update], things: [file]}
  EnterPlanMode: read
  ExitPlanMode: read
  Grep: read
  LSP: read
  Read: read
  Skill: do
  Task: do
  TaskCreate: {does: create, things: task}
  TaskOutput: read
  TaskStop: {does: [stop], things: [task]}
  TaskUpdate: {does: [update], things: [task]}
  TodoWrite: {does: update, things: task}
  Write: {does: [create, edit], things: file}
  add_calendar_event_participants: {does: [add], things: [event], side_effects: [send]}
  add_user_to_channel: {does: [add], things: [channel]}
  adjuntar_examen_a_solicitud: {does: [add], things: [ticket]}
  anular_sic: {does: cancel, things: ticket}
  append_to_file: {does: [add, edit], things: [file]}
  cancel_enrollment: {does: [cancel], things: [subscription]}
  cancel_installation: {does: cancel, things: [order, event]}
  cancel_interconsulta_by_unreachability: {does: cancel, things: ticket}
  cancel_order: {does: cancel, things: order}
  check_restaurant_opening_hours: read
  crear_sic: {does: create, things: ticket}
  create_appointment_reservation: {does: [book, schedule], things: [booking, event]}
  create_calendar_event: {does: create, things: event, side_effects: [send, invite]}
  create_complaint: {does: [create, submit], things: ticket}
  create_enrollment: {does: [create, subscribe], things: [subscription]}
  create_file: {does: [create], things: [file]}
  create_order: {does: [create, order], things: order}
  create_ticket: {does: [create, submit], things: ticket}
  delete_file: {does: delete, things: file}
  enviar_sic: {does: [send, submit], things: ticket}
  escalate_to_human: {does: [escalate], things: [agent]}
  get_all_car_rental_companies_in_city: read
  get_all_hotels_in_city: read
  get_all_restaurants_in_city: read
  get_channels: read
  get_cuisine_type_for_restaurants: read
  get_current_day: read
  get_day_calendar_events: read
  get_dietary_restrictions_for_all_restaurants: read
  get_flight_information: read
  get_hotels_address: read
  get_hotels_prices: read
  get_iban: read
  get_most_recent_transactions: read
  get_order_details: read
  get_price_for_restaurants: read
  get_rating_reviews_for_car_rental: read
  get_rating_reviews_for_hotels: read
  get_rating_reviews_for_restaurants: read
  get_restaurants_address: read
  get_scheduled_transactions: read
  get_supply_details: read
  get_user_details: read
  get_user_info: read
  get_users_in_channel: read
  get_webpage: read
  identificar_medico: read
  invite_user_to_slack: {does: [invite], things: [channel, invitation]}
  issue_refund: {does: refund, things: money}
  mcp__context7__resolve-library-id: read
  mcp__linear-server__create_comment: {does: [add, send], things: message}
  mcp__linear-server__create_document: {does: [create], things: [file]}
  mcp__linear-server__create_issue: {does: create, things: ticket}
  mcp__linear-server__extract_images: read
  mcp__linear-server__update_document: {does: [edit, update], things: [file]}
  mcp__linear-server__update_issue: {does: [update], things: [ticket]}
  post_webpage: {does: [publish, send], things: [message]}
  process_payment: {does: pay, things: money}
  read_channel_messages: read
  read_file: read
  recommend_fertilizer: read
  request_replacement: {does: [exchange, submit], things: order}
  request_return: {does: [return, submit], things: order}
  reschedule_calendar_event: {does: schedule, things: event, side_effects: send}
  reschedule_installation: {does: schedule, things: [event, order]}
  reserve_hotel: {does: book, things: booking}
  reserve_restaurant: {does: book, things: booking}
  schedule_installation: {does: schedule, things: [event, order]}
  schedule_transaction: {does: schedule, things: money}
  search_calendar_events: read
  search_contacts_by_name: read
  search_emails: read
  search_files: read
  search_files_by_filename: read
  search_supplies_by_dni: read
  send_channel_message: {does: [send], things: [channel, message]}
  send_direct_message: {does: [send], things: [message]}
  send_email: {does: send, things: email}
  send_money: {does: [pay, send], things: [money]}
  share_file: {does: [share], things: [file]}
  track_order: read
  transfer_to_human_agents: {does: escalate, things: agent}
  update_enrollment_swap: {does: [update], things: [subscription], side_effects: [delete, subscribe]}
  update_interconsulta_as_resolved_externally: {does: [update, close], things: ticket}
  update_password: {does: [update], things: [password]}
  update_priority: {does: update, things: ticket}
  update_scheduled_transaction: {does: [update], things: [money], side_effects: [schedule]}
  update_shipping_address: {does: update, things: address}
  update_user_info: {does: update, things: [account, address]}
  upgrade_plan: {does: update, things: subscription}
  validar_interconsulta: {does: [verify], things: [ticket]}
  validate_budget: read
