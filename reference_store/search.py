"""Product search.

Asking for every word would fail "a jacket for Iceland", and asking for any word would answer
"waterproof speaker" with jackets. So a product is found if one of these holds:

- it has all of the query's words, or at least three and more than half of them;
- one of the words is its kind, the last word of its title or category;
- the query's subject is in its title, brand, category or keywords.

Its fit is the number of words that it has, and counts for more if the subject is its kind.
"""

import msgspec

from reference_store import products, words
from reference_store.call import StoreCall
from service_kit.errors import invalid_request
from stillcart.store.v1 import catalog_pb2 as pb

_EVERYTHING = "found AS (SELECT position, 0 AS fit, 0 AS score FROM products WHERE :blank)"

_MATCHES = """
    hits AS MATERIALIZED (
        SELECT product_text.rowid AS position, bm25(product_text, 4, 6, 4, 2, 1) AS score
        FROM json_each(:terms) AS term CROSS JOIN product_text WHERE product_text MATCH term.value
    ),
    found AS (
        SELECT position, sum(score) AS score,
            count(*) + 1.5 * (position IN (SELECT rowid FROM product_text(:subject_is_kind))) AS fit
        FROM hits GROUP BY position
        HAVING count(*) >= :enough OR position IN (SELECT rowid FROM product_text(:named))
    )
"""

_ORDERS = {
    pb.PRODUCT_SORT_UNSPECIFIED: "fit DESC",
    pb.PRODUCT_SORT_PRICE_ASC: "price",
    pb.PRODUCT_SORT_PRICE_DESC: "price DESC",
    pb.PRODUCT_SORT_RATING: "rating DESC NULLS LAST",
}


def find(
    call: StoreCall,
    text: str,
    filters: pb.ProductFilters,
    sort: pb.ProductSort.ValueType,
    limit: int,
) -> list[pb.Product]:
    """Published products that pass every filter, each family once.

    A sort by price or rating takes only the products that fit best, or the cheapest "tent" would
    be a tent peg.
    """
    if sort not in _ORDERS:
        raise invalid_request(f"sort is {sort}, which is not a ProductSort.")
    conditions, values = _conditions(call, filters)
    found, terms = matching(text)
    rows = call.query(
        f"""WITH {products.OFFERS}, {found},
        passed AS MATERIALIZED (
            SELECT p.id, p.position, p.rating, fit, score,
                (SELECT min(price) FROM offers WHERE product_id = p.id AND published) AS price
            FROM found JOIN products AS p USING (position)
            WHERE EXISTS (SELECT 1 FROM offers AS o WHERE {" AND ".join(conditions)})
        )
        SELECT id FROM passed WHERE :by_relevance OR fit = (SELECT max(fit) FROM passed)
        ORDER BY {_ORDERS[sort]}, score, position LIMIT :limit""",
        by_relevance=sort == pb.PRODUCT_SORT_UNSPECIFIED,
        limit=limit,
        **values,
        **terms,
    )
    return [products.search_result(call, row["id"]) for row in rows]


def matching(text: str) -> tuple[str, dict[str, object]]:
    """SQL that defines `found (position, fit, score)` over all products, and the values to bind.

    Blank text finds everything, and other text that has no words finds nothing.
    """
    query = words.parse(text)
    if query is None:
        return _EVERYTHING, {"blank": not text.strip()}
    count = len(query.terms)
    return _MATCHES, {
        "terms": msgspec.json.encode(query.terms).decode(),
        "enough": min(count, max(3, count // 2 + 1)),
        "named": f"kind: ({' OR '.join(query.terms)}) OR {{title labels}}: {query.subject}",
        "subject_is_kind": f"kind: {query.subject}",
    }


def _conditions(call: StoreCall, filters: pb.ProductFilters) -> tuple[list[str], dict[str, object]]:
    """What one and the same variant `o` of the product `p` must meet, and the values to bind."""
    conditions = ["o.product_id = p.id", "o.published"]
    values: dict[str, object] = {}
    if filters.category:
        conditions.append("p.category_key = :category")
        values["category"] = words.fold(filters.category)
    currency = call.exchange.currency
    # A bound is compared with the rounded price that the shopper sees, not converted itself.
    call.connection.create_function("shown", 1, call.exchange.convert, deterministic=True)
    for name, money, comparison in (
        ("min_price", filters.min_price, ">="),
        ("max_price", filters.max_price, "<="),
    ):
        if money.currency or money.minor_units:
            if money.currency != currency:
                raise invalid_request(
                    f"filters.{name} is in {money.currency!r}, but this shopper's prices are in "
                    f"{currency}. Give the amount in {currency}."
                )
            conditions.append(f"shown(o.price) {comparison} :{name}")
            values[name] = money.minor_units
    if filters.HasField("min_rating"):
        if not 0 <= filters.min_rating <= 5:
            raise invalid_request(f"filters.min_rating is {filters.min_rating}; give 0 to 5.")
        conditions.append("p.rating >= :min_rating")
        values["min_rating"] = filters.min_rating
    for n, attribute in enumerate(filters.attributes):
        conditions.append(
            f"""EXISTS (SELECT 1 FROM facets WHERE owner_id IN (p.id, o.id)
            AND name_key = :name_{n} AND value_key = :value_{n})"""
        )
        values[f"name_{n}"] = words.fold(attribute.name)
        values[f"value_{n}"] = words.fold(attribute.value)
    return conditions, values
