package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	stillcart "stillcart.example/client"
	commonv1 "stillcart.example/client/gen/stillcart/common/v1"
	storev1 "stillcart.example/client/gen/stillcart/store/v1"
)

var catalog = []*storev1.Product{
	{Id: "kettle", Title: "Gooseneck Kettle", Category: "Brewing", Price: euros(4900), InStock: true},
	{Id: "teapot", Title: "Cast Iron Teapot", Category: "Brewing", Price: euros(6500)},
	{Id: "cup", Title: "Stoneware Cup", Category: "Cups", Price: euros(1400), InStock: true},
	{
		Id: "sencha", Title: "Sencha Green Tea", Category: "Tea", InStock: true,
		Price: euros(900), MaxPrice: euros(1900),
		Options:  []*storev1.ProductOption{{Name: "Weight", Values: []string{"100 g", "250 g"}}},
		Variants: []*storev1.Product{sencha("sencha-100", "100 g", 900), sencha("sencha-250", "250 g", 1900)},
	},
}

func sencha(id, weight string, cents int64) *storev1.Product {
	return &storev1.Product{
		Id: id, Title: "Sencha Green Tea, " + weight, Category: "Tea", Price: euros(cents), InStock: true,
		FamilyId: "sencha", OptionValues: []*storev1.Attribute{{Name: "Weight", Value: weight}},
	}
}

func euros(cents int64) *commonv1.Money {
	return &commonv1.Money{MinorUnits: cents, Currency: "EUR"}
}

func (*storefront) SearchProducts(_ context.Context, request *storev1.SearchProductsRequest) (*storev1.SearchProductsResponse, error) {
	if request.Limit < 1 || request.Limit > 25 {
		return nil, stillcart.Refuse(commonv1.ErrorReason_ERROR_REASON_INVALID_REQUEST, "limit must be 1 to 25.")
	}
	var found []*storev1.Product
	for _, product := range catalog {
		// One and the same variant must pass every filter, but it is the family that is returned.
		if slices.ContainsFunc(offers(product), func(offer *storev1.Product) bool {
			return matches(offer, request.Query) && passes(offer, request.Filters)
		}) {
			result := proto.CloneOf(product)
			result.Variants = nil
			found = append(found, result)
		}
	}
	slices.SortStableFunc(found, func(a, b *storev1.Product) int {
		switch request.Sort {
		case storev1.ProductSort_PRODUCT_SORT_PRICE_ASC:
			return cmp.Compare(a.Price.MinorUnits, b.Price.MinorUnits)
		case storev1.ProductSort_PRODUCT_SORT_PRICE_DESC:
			return cmp.Compare(b.Price.MinorUnits, a.Price.MinorUnits)
		case storev1.ProductSort_PRODUCT_SORT_RATING:
			return cmp.Compare(b.GetRating(), a.GetRating())
		}
		return 0
	})
	return &storev1.SearchProductsResponse{Products: found[:min(len(found), int(request.Limit))]}, nil
}

func (*storefront) GetProduct(_ context.Context, request *storev1.GetProductRequest) (*storev1.GetProductResponse, error) {
	product, err := lookUp(request.ProductId)
	return &storev1.GetProductResponse{Product: product}, err
}

// lookUp finds a family, a variant or a plain product: they share one space of ids.
func lookUp(id string) (*storev1.Product, error) {
	for _, product := range catalog {
		for _, each := range append([]*storev1.Product{product}, product.Variants...) {
			if each.Id == id {
				return each, nil
			}
		}
	}
	return nil, stillcart.Refuse(commonv1.ErrorReason_ERROR_REASON_NOT_FOUND, fmt.Sprintf("There is no product %.200q. Search for its id.", id))
}

// offers returns what can be bought: a family's variants, or the product itself.
func offers(product *storev1.Product) []*storev1.Product {
	if len(product.Variants) > 0 {
		return product.Variants
	}
	return []*storev1.Product{product}
}

// matches reports whether each word of the query is in the title or the category.
func matches(offer *storev1.Product, query string) bool {
	text := strings.ToLower(offer.Title + " " + offer.Category)
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(query)), func(word string) bool {
		return !strings.Contains(text, word)
	})
}

func passes(offer *storev1.Product, filters *storev1.ProductFilters) bool {
	for _, wanted := range filters.GetAttributes() {
		if !slices.ContainsFunc(slices.Concat(offer.Attributes, offer.OptionValues), func(has *storev1.Attribute) bool {
			return strings.EqualFold(has.Name, wanted.Name) && strings.EqualFold(has.Value, wanted.Value)
		}) {
			return false
		}
	}
	return (filters.GetCategory() == "" || strings.EqualFold(offer.Category, filters.Category)) &&
		(filters.GetMaxPrice() == nil || offer.Price.MinorUnits <= filters.MaxPrice.MinorUnits) &&
		offer.Price.MinorUnits >= filters.GetMinPrice().GetMinorUnits() &&
		offer.GetRating() >= filters.GetMinRating()
}
