"""Checks 1xx: search and details. They also find the products with which other checks work."""

from stillcart import ErrorReason
from stillcart.store.v1 import catalog_pb2 as pb
from stillcart.store.v1 import storefront_pb2 as rpc
from workbench.conformance import shapes
from workbench.conformance.check import Section
from workbench.conformance.store import Store, fresh_id, refused
from workbench.conformance.verdicts import NotRun, expect, expect_equal

CATALOG = Section("Catalogue")

_SAMPLED = 4


def search(
    store: Store,
    query: str = "",
    *,
    filters: pb.ProductFilters | None = None,
    sort: pb.ProductSort.ValueType = pb.PRODUCT_SORT_UNSPECIFIED,
    limit: int = shapes.MAX_RESULTS,
) -> list[pb.Product]:
    request = rpc.SearchProductsRequest(
        context=store.visitor, query=query, filters=filters, sort=sort, limit=limit
    )
    return list(store.ask(store.front.SearchProducts, request).products)


def details(store: Store, product_id: str) -> pb.Product:
    request = rpc.GetProductRequest(context=store.visitor, product_id=product_id)
    return store.ask(store.front.GetProduct, request).product


def first_page(store: Store) -> list[pb.Product]:
    found = search(store)
    expect(found, "an empty query to find products", "none")
    return found


def families(store: Store) -> list[pb.Product]:
    """A few families, with their variants."""
    found = [product for product in store.discover(first_page) if product.options]
    return [details(store, product.id) for product in found[:_SAMPLED]]


def some_families(store: Store) -> list[pb.Product]:
    if not (found := store.discover(families)):
        raise NotRun(f"no family is among the first {shapes.MAX_RESULTS} products")
    return found


def offers(store: Store) -> list[pb.Product]:
    """Plain products and variants: what a cart can hold."""
    plain = [p for p in store.discover(first_page) if not (p.options or p.family_id)]
    return plain + [variant for family in store.discover(families) for variant in family.variants]


def _highest(product: pb.Product) -> int:
    return max(product.price.minor_units, product.max_price.minor_units)


@CATALOG.check(101, "An empty search finds well-formed products")
def _well_formed(store: Store) -> None:
    """An empty query matches everything. Each product has an id of its own, a title and a price,
    and any rating lies from 0 to 5."""
    found = first_page(store)
    shapes.expect_ids("product ids", (product.id for product in found))
    for product in found:
        expect(product.title.strip(), f"a title for {product.id!r}", "none")
        shapes.expect_money(f"the price of {product.id!r}", product.price)
        expect(0 <= product.rating <= 5, f"{product.id!r} to be rated 0 to 5", product.rating)
        if product.HasField("compare_at_price"):
            usual = product.compare_at_price
            shapes.expect_money(f"the compare_at_price of {product.id!r}", usual)
            expect(
                usual.minor_units > product.price.minor_units,
                f"the compare_at_price of {product.id!r} to be above its price",
                usual,
            )


@CATALOG.check(102, "Search keeps to its limit")
def _limit(store: Store) -> None:
    """SearchProducts returns at most `limit` products."""
    if len(store.discover(first_page)) < 2:
        raise NotRun("the catalogue has only one product")
    expect_equal("the number of products with limit 1", len(search(store, limit=1)), 1)


@CATALOG.check(103, "Search follows the query")
def _query(store: Store) -> None:
    """A product is found by its own title, and a query is free text: no character is an error."""
    title = store.discover(first_page)[0].title[: shapes.MAX_QUERY_CHARS]
    found = [product.title for product in search(store, title)]
    expect(any(t.startswith(title) for t in found), f"a search to find {title!r}", found)
    search(store, "women's 12\" café (50%) & *")


@CATALOG.check(104, "Search returns families, never variants")
def _no_variants(store: Store) -> None:
    """SearchProducts returns a family once, never as its variants and never with them."""
    shapes.expect_no_variants(store.discover(first_page))
    for family in store.discover(families)[:1]:
        for variant in family.variants[:1]:
            shapes.expect_no_variants(search(store, variant.title[: shapes.MAX_QUERY_CHARS]))


@CATALOG.check(105, "The category filter holds")
def _category(store: Store) -> None:
    """Every filter that is set must hold. A category is matched without regard to letter case."""
    category = next((p.category for p in store.discover(first_page) if p.category), None)
    if category is None:
        raise NotRun("no product that was found has a category")
    asked = "".join(c.swapcase() if c.isascii() else c for c in category)
    found = search(store, filters=pb.ProductFilters(category=asked))
    expect(found, f"products in the category {asked!r}", "none")
    strays = search(store, filters=pb.ProductFilters(category=fresh_id()))
    expect(not strays, "no product in a category that does not exist", [p.id for p in strays])


@CATALOG.check(106, "Price filters hold, ends included")
def _prices(store: Store) -> None:
    """min_price and max_price are inclusive. A family passes if one of its variants does."""
    page = sorted(store.discover(first_page), key=lambda product: product.price.minor_units)
    price = page[len(page) // 2].price
    found = search(store, filters=pb.ProductFilters(min_price=price, max_price=price))
    expect(found, f"the product that costs exactly {price.minor_units}", "none")
    for product in found:
        expect(
            product.price.minor_units <= price.minor_units <= _highest(product),
            f"only products that can be had for {price.minor_units}",
            f"{product.id!r} at {product.price.minor_units}",
        )


@CATALOG.check(107, "Rating and attribute filters hold")
def _other_filters(store: Store) -> None:
    """Every filter that is set must hold, min_rating and attributes among them."""
    best = max(product.rating for product in store.discover(first_page))
    if best:
        ratings = [p.rating for p in search(store, filters=pb.ProductFilters(min_rating=best))]
        expect(ratings and min(ratings) >= best, f"ratings of {best} or more", ratings)
    unheard_of = pb.ProductFilters(attributes=[pb.Attribute(name="material", value=fresh_id())])
    strays = search(store, filters=unheard_of)
    expect(not strays, "no product with a material that does not exist", [p.id for p in strays])


@CATALOG.check(108, "Search sorts by price and by rating")
def _sorts(store: Store) -> None:
    """Results come in the order that `sort` names. From dear to cheap, a family may stand at its
    lowest price or at its highest."""
    if len(store.discover(first_page)) < 2:
        raise NotRun("the catalogue has only one product")
    prices = [p.price.minor_units for p in search(store, sort=pb.PRODUCT_SORT_PRICE_ASC)]
    expect(prices and prices == sorted(prices), "rising prices", prices)
    found = search(store, sort=pb.PRODUCT_SORT_PRICE_DESC)
    lows, highs = [p.price.minor_units for p in found], [_highest(p) for p in found]
    falling = any(each == sorted(each, reverse=True) for each in (lows, highs))
    expect(found and falling, "falling prices", lows)
    found = search(store, sort=pb.PRODUCT_SORT_RATING)
    ratings = [product.rating for product in found if product.HasField("rating")]
    expect(found and ratings == sorted(ratings, reverse=True), "falling ratings", ratings)


@CATALOG.check(109, "Details agree with search")
def _details(store: Store) -> None:
    """Ids are stable: GetProduct returns the product that a search returned under that id."""
    for found in store.discover(first_page)[:_SAMPLED]:
        product = details(store, found.id)
        for field in ("id", "title", "price", "in_stock"):
            expect_equal(
                f"the {field} of {found.id!r}", getattr(product, field), getattr(found, field)
            )


@CATALOG.check(110, "An unknown product is NOT_FOUND")
def _unknown(store: Store) -> None:
    """GetProduct answers NOT_FOUND if there is no such product."""
    with refused(ErrorReason.ERROR_REASON_NOT_FOUND, "an unknown product"):
        details(store, fresh_id())


@CATALOG.check(111, "A family sums up its variants")
def _family(store: Store) -> None:
    """Each variant names its family and has a value for each option. A family has its variants'
    lowest price, their highest as max_price if they differ, and is in stock if any is."""
    for family in some_families(store):
        shapes.expect_family(family)
        highest = max(variant.price.minor_units for variant in family.variants)
        expect_equal(f"the highest price of {family.id!r}", _highest(family), highest)
        in_stock = any(variant.in_stock for variant in family.variants)
        expect_equal(f"in_stock of {family.id!r}", family.in_stock, in_stock)


@CATALOG.check(112, "A variant can be read by its own id")
def _variant(store: Store) -> None:
    """Families and variants share one space of ids, and GetProduct returns either."""
    listed = [variant for family in some_families(store) for variant in family.variants[:1]]
    if not listed:
        raise NotRun("no family came with its variants")
    for variant in listed:
        alone = details(store, variant.id)
        for field in ("id", "family_id", "price"):
            expect_equal(
                f"the {field} of {variant.id!r}", getattr(alone, field), getattr(variant, field)
            )


@CATALOG.check(113, "A disclosure names its product")
def _disclosure(store: Store) -> None:
    """GetDisclosure returns a product's notices, or NOT_FOUND if there is no such product."""
    product_id = store.discover(first_page)[0].id
    request = rpc.GetDisclosureRequest(context=store.visitor, product_id=product_id)
    disclosure = store.ask(store.front.GetDisclosure, request).disclosure
    expect_equal("the disclosure's product_id", disclosure.product_id, product_id)
    request.product_id = fresh_id()
    with refused(ErrorReason.ERROR_REASON_NOT_FOUND, "an unknown product"):
        store.ask(store.front.GetDisclosure, request)
