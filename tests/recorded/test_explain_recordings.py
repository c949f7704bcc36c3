import msgspec

from assembly_service.explain import Explainer, stream_log


def test_explain_reads_every_recording_and_calls_no_hit_a_miss(recordings):
    texts = (recordings / "requests.jsonl").read_bytes().splitlines()
    texts += [path.read_bytes() for path in sorted(recordings.glob("cache/*.json"))]
    hits, blamed = 0, []
    for recording in map(msgspec.json.decode, texts):
        explainer, calls = Explainer(), recording["calls"]
        for call in stream_log(map(msgspec.json.encode, calls), recording["source"]):
            result = explainer.add(call)
            if (calls[call.line - 1].get("usage") or {}).get("cache_read_input_tokens"):
                hits += 1
                blamed += [(recording["source"], call.line, result.miss)] * bool(result.miss)
        assert explainer.summary().calls == len(calls)
    assert hits, f"{recordings} records no hit"
    assert blamed == []
