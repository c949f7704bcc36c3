# In the order in which they are sent. ../tools.yaml explains the keys.

- name: run_sql
  description: >-
    Run one read-only SELECT over the tables in the brief's schema, in its dialect. Rows and time
    are limited, so aggregate in the query. An error says what to mend.
  required: [sql]
  properties:
    sql: {type: string}
    purpose:
      type: string
      maxLength: 60
      description: A few plain words on what this checks, shown to the person while they wait.

- get_business_snapshot
- query_metrics

- name: submit_analysis
  description: >-
    Hand in the answer, which ends your work. Call it once, in a round of its own. It is shown to
    the shop's staff as written, so use plain text without SQL or column names.
  required: [headline, findings]
  properties:
    headline: {type: string, maxLength: 120, description: The answer in one sentence.}
    findings:
      type: array
      minItems: 1
      maxItems: 6
      items: {type: string, maxLength: 240}
      description: The evidence, strongest first, each with its figure and period.
    figures:
      type: array
      maxItems: 8
      items:
        type: object
        required: [label, value, unit]
        properties:
          label: {type: string, maxLength: 60}
          value:
            type: number
            description: Money is a decimal amount in the brief's currency. 12.5 percent is 12.5.
          unit: {type: string, enum: [money, count, percent, number]}
          note: {type: string, maxLength: 140}
    caveats:
      type: array
      maxItems: 4
      items: {type: string, maxLength: 200}
      description: "What could change the conclusion: missing data, small numbers, assumptions."
