- name: track_parcel
  description: >-
    Look up where an order's parcel is. Returns the carrier, the latest scan and the day on which
    it is expected, or an error if the customer has no order with that number.
  input_schema:
    type: object
    properties:
      order_id:
        type: string
        description: The order number as the customer gave it, such as "A-1001".
    required: [order_id]
