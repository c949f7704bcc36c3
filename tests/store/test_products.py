from reference_store.model import Product, Sale, Variant
from tests.store.shopper import ids, load, plain


async def test_a_family_lists_its_variants_and_each_stands_alone(shopper):
    family = await shopper.product("FW-1042")
    assert family.in_stock
    assert len(family.variants) == 12
    assert [v.id for v in family.variants if not v.in_stock] == ["FW-1042-XL-EMBER"]

    variant = await shopper.product("FW-1042-M-MOSS")
    assert (variant.title, variant.family_id) == ("Ridge Shell, M, Moss", "FW-1042")
    assert [(o.name, o.value) for o in variant.option_values] == [("Size", "M"), ("Color", "Moss")]
    assert variant.attributes == family.attributes
    assert not variant.options


async def test_a_plain_product_has_no_family_options_or_variants(shopper):
    product = await shopper.product("FW-1401")
    assert product.price.minor_units == 4495
    assert product.description
    assert not (product.family_id or product.options or product.variants)
    assert not product.HasField("max_price")


async def test_paused_draft_and_unknown_products_are_not_found(shopper):
    for id_ in ["FW-1903", "FW-1904", "FW-0"]:
        await shopper.refused("NOT_FOUND", "GetProduct", product_id=id_)
        await shopper.refused("NOT_FOUND", "GetDisclosure", product_id=id_)
        await shopper.refused("NOT_FOUND", "AddCartLine", product_id=id_, quantity=1)


async def test_a_paused_variant_leaves_its_family(shopper, database):
    variants = [
        Variant(id="small", price=1000, options={"Size": "S"}, status="paused"),
        Variant(id="large", price=3000, options={"Size": "L"}),
    ]
    load(database, Product(id="hat", title="Hat", variants=variants))
    family = await shopper.product("hat")
    assert (ids(family.variants), family.price.minor_units) == (["large"], 3000)
    assert family.options[0].values == ["L"]


async def test_a_sale_holds_from_its_start_until_its_end(shopper, database, clock):
    load(database, plain("mug", 1000, sale=Sale(800, clock.now + 10, clock.now + 20)))
    seen = []
    for _ in range(3):
        mug = await shopper.product("mug")
        seen.append((mug.price.minor_units, mug.compare_at_price.minor_units))
        clock.now += 10
    assert seen == [(1000, 0), (800, 1000), (1000, 0)]


async def test_a_variant_has_its_familys_notices_and_most_products_have_none(shopper):
    harness = (await shopper.call("GetDisclosure", product_id="FW-1901-M")).disclosure
    assert harness.product_id == "FW-1901-M"
    assert [notice.name for notice in harness.notices] == ["Climbing is dangerous"]
    assert not (await shopper.call("GetDisclosure", product_id="FW-1501")).disclosure.notices
