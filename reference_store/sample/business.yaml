# For one dollar. These are invented round figures, not market rates.
rates: {CHF: "0.9", EUR: "0.8", JPY: "150", KWD: "0.333"}

# Amounts are in cents. The files in policies/ state the same fees and discounts.
fulfillment:
  - {method: shipping, label: Standard shipping, fee: 695, estimate: 3 to 5 working days, excluded_classes: [flammable]}
  - {method: shipping, label: Express shipping, fee: 1695, estimate: 1 to 2 working days, excluded_classes: [flammable, oversize]}
  - {method: delivery, label: Local delivery, fee: 495, estimate: "Next day, within 15 miles of the shop"}
  - {method: pickup, label: Pickup at the shop, fee: 0, estimate: Ready in 2 hours}

discounts:
  - {label: 15% off three or more pairs of socks, percent: 15, category: Socks, min_quantity: 3}
  - {label: 5% off orders of $750 or more, percent: 5, min_subtotal: 75000}

customers:
  - id: customer-1
    preferences: {Clothing size: M, Shoe size: "9", Favorite color: Moss, Activities: "Day hiking, weekend backpacking"}
    facts: {Trail Club tier: Summit, Trail Club points: "1240"}
  - id: customer-2
    preferences: {Clothing size: L, Activities: Family camping}
    facts: {Trail Club tier: Base}
  - id: customer-3

# `placed` and `delivery` are days from now. Every order went by standard shipping.
orders:
  - id: ORD-5104
    customer: customer-1
    status: delayed
    placed: -6
    delivery: 3
    detail: A storm closed the carrier's regional hub. The parcel is moving again.
    items: {FW-1101: 1, FW-1503: 1}
  - {id: ORD-5061, customer: customer-1, status: delivered, placed: -19, delivery: -15, detail: Left at the front door., items: {FW-1201-9: 1, FW-1251-M: 2}}
  - {id: ORD-4870, customer: customer-1, status: returned, placed: -74, delivery: -70, detail: Refunded to the original payment method., items: {FW-1061-L-SLATE: 1}}
  - {id: ORD-5122, customer: customer-2, status: processing, placed: -1, delivery: 4, items: {FW-1104: 1, FW-1421: 2}}
  - {id: ORD-5113, customer: customer-2, status: shipped, placed: -3, delivery: 1, items: {FW-1401: 2}}
  - {id: ORD-4955, customer: customer-2, status: cancelled, placed: -41, detail: Cancelled at the customer's request., items: {FW-1301-SLATE: 1}}
