from reference_store.importer.text import from_html, link, summarized
from reference_store.model import Product


def test_html_becomes_the_lines_that_a_browser_would_show():
    for markup, expected in {
        "<style>p{}</style>a<script>x('<p>')</script><!-- b -->": "a",
        "<p>One\n<b>line</b>&nbsp;here</p>two<br>three": "One line here\ntwo\nthree",
        "<ol>\n<li>\n<p>a</p></li><li></li><li>b</ol>c": "- a\n- b\nc",
        "<table><tr><th>Size<td>M</tr><tr><td>Fit</td> <td>Slim</table>": "Size | M\nFit | Slim",
        "1 < 2 &lt;b&gt; <![odd]>R&D": "1 < 2 <b> R&D",
    }.items():
        assert from_html(markup) == expected


def test_a_summary_is_short_and_leaves_out_what_most_products_say():
    texts = [f"Ships free.\nItem {n}." for n in range(10)] + ["word " * 100]
    products = summarized([Product(id="p", title="P", variants=(), description=t) for t in texts])
    assert (products[0].summary, products[0].description) == ("Item 0.", texts[0])
    assert products[-1].summary.endswith("word…")
    assert len(products[-1].summary) <= 200


def test_only_web_addresses_are_kept_as_links():
    assert [link("javascript:go()"), link("https://a.example/b")] == ["", "https://a.example/b"]
