# Each client gets the bytes that a direct call gets, and so all clients get the same.
shared:
  - &assemble {call: AssemblyService/Assemble, server: assembly, token: assembly}
  - &long_question {$bytes: '{"role":"user","content":"${mebibyte}"}'}
  - &long_answer {$bytes: '{"role":"assistant","content":"${mebibyte}"}'}

scenarios:
  - name: Assemble keeps key order and numbers and text byte for byte
    steps:
      - <<: *assemble
        request:
          role: shopping
          context:
            local_time: "2026-03-14T10:58:10+01:00"
            sections: [{name: cart, json: {$bytes: '{"id":9007199254740995}'}}]
          messages:
            - $bytes: '{"role":"user","content":"Größe M, 雨具 🧥"}'
            - $bytes: >-
                {"role":"assistant","content":[{"type":"tool_use","id":"toolu_1",
                "name":"search_products","input":{"z":9007199254740993,"a":1.50}}]}
            - $bytes: >-
                {"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_1",
                "content":"None."}]}
            - $bytes: '{"role":"assistant","content":"Nothing."}'
            - $bytes: '{"role":"user","content":"Thanks."}'
        expect:
          same_as_direct: true
          responses:
            - body: {$bytes_contain: ['{"z":9007199254740993,"a":1.50}', "Größe M, 雨具 🧥"]}

  - name: Fence keeps an integer above 2^53
    steps:
      - <<: *assemble
        call: AssemblyService/Fence
        request: {role: shopping, json: {$bytes: '{"order":9007199254740993}'}}
        expect: {same_as_direct: true, responses: [text: {$contains: "9007199254740993"}]}

  - name: a 5 MiB history goes out and comes back
    steps:
      - <<: *assemble
        request:
          role: shopping
          messages: [*long_question, *long_answer, *long_question, *long_answer, *long_question]
        expect:
          same_as_direct: true
          responses: [body: {$bytes_contain: "${mebibyte}"}]
