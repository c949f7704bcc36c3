package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"sync"

	stillcart "stillcart.example/client"
	commonv1 "stillcart.example/client/gen/stillcart/common/v1"
	storev1 "stillcart.example/client/gen/stillcart/store/v1"
)

const maxQuantity = 99

// owner is a principal's kind and id together: a guest with a customer's id is someone else.
type owner struct {
	kind commonv1.PrincipalKind
	id   string
}

func ownerOf(call *storev1.CallContext) owner {
	return owner{call.GetPrincipal().GetKind(), call.GetPrincipal().GetId()}
}

type line struct {
	id       string
	product  *storev1.Product
	quantity int32
}

type cart struct {
	lines []*line
	keys  map[string]bool // Of the writes that were made. A real store keeps them for a day at least.
}

type carts struct {
	sync.Mutex
	of map[owner]*cart
}

func (s *storefront) GetCart(_ context.Context, request *storev1.GetCartRequest) (*storev1.GetCartResponse, error) {
	s.carts.Lock()
	defer s.carts.Unlock()
	return &storev1.GetCartResponse{Cart: s.carts.find(request.Context).priced()}, nil
}

func (s *storefront) AddCartLine(_ context.Context, request *storev1.AddCartLineRequest) (*storev1.AddCartLineResponse, error) {
	after, err := s.carts.write(request.Context, request.IdempotencyKey, func(c *cart) error {
		product, err := lookUp(request.ProductId)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(c.lines, func(l *line) bool { return l.product == product }); i >= 0 {
			return c.lines[i].set(c.lines[i].quantity, request.Quantity)
		}
		added := &line{id: rand.Text(), product: product}
		if err := added.set(0, request.Quantity); err != nil {
			return err
		}
		c.lines = append(c.lines, added)
		return nil
	})
	return &storev1.AddCartLineResponse{Cart: after}, err
}

func (s *storefront) UpdateCartLine(_ context.Context, request *storev1.UpdateCartLineRequest) (*storev1.UpdateCartLineResponse, error) {
	after, err := s.carts.write(request.Context, request.IdempotencyKey, func(c *cart) error {
		i, err := c.index(request.LineId)
		if err != nil {
			return err
		}
		return c.lines[i].set(0, request.Quantity)
	})
	return &storev1.UpdateCartLineResponse{Cart: after}, err
}

func (s *storefront) RemoveCartLine(_ context.Context, request *storev1.RemoveCartLineRequest) (*storev1.RemoveCartLineResponse, error) {
	after, err := s.carts.write(request.Context, request.IdempotencyKey, func(c *cart) error {
		i, err := c.index(request.LineId)
		if err == nil {
			c.lines = slices.Delete(c.lines, i, i+1)
		}
		return err
	})
	return &storev1.RemoveCartLineResponse{Cart: after}, err
}

// find returns the caller's cart, which is empty if they have none yet.
func (all *carts) find(call *storev1.CallContext) *cart {
	if c, ok := all.of[ownerOf(call)]; ok {
		return c
	}
	return &cart{keys: map[string]bool{}}
}

// write makes a change once for each key. The lock stands for a database's transaction, which
// holds the change and its key together. A change that refuses must have changed nothing.
func (all *carts) write(call *storev1.CallContext, key string, change func(*cart) error) (*storev1.Cart, error) {
	if key == "" || ownerOf(call).id == "" {
		return nil, stillcart.Refuse(commonv1.ErrorReason_ERROR_REASON_INVALID_REQUEST, "A write needs a principal and an idempotency_key.")
	}
	all.Lock()
	defer all.Unlock()
	c := all.find(call)
	if !c.keys[key] {
		if err := change(c); err != nil {
			return nil, err
		}
		c.keys[key], all.of[ownerOf(call)] = true, c
	}
	return c.priced(), nil
}

func (c *cart) index(lineID string) (int, error) {
	if i := slices.IndexFunc(c.lines, func(l *line) bool { return l.id == lineID }); i >= 0 {
		return i, nil
	}
	return 0, stillcart.Refuse(commonv1.ErrorReason_ERROR_REASON_NOT_FOUND, "The cart has no such line. Read the cart for its lines.")
}

// priced works out every amount, since Stillcart adds nothing up.
func (c *cart) priced() *storev1.Cart {
	var lines []*storev1.CartLine
	var sum int64
	for _, l := range c.lines {
		total := l.product.Price.MinorUnits * int64(l.quantity)
		sum += total
		lines = append(lines, &storev1.CartLine{
			LineId: l.id, ProductId: l.product.Id, Title: l.product.Title, Quantity: l.quantity,
			UnitPrice: l.product.Price, Total: euros(total), InStock: l.product.InStock,
		})
	}
	return &storev1.Cart{Lines: lines, Subtotal: euros(sum), Total: euros(sum)}
}

// set makes the quantity kept + more. The model reads a refusal, so each names the next step.
func (l *line) set(kept, more int32) error {
	switch {
	case len(l.product.Options) > 0:
		return stillcart.Refuse(commonv1.ErrorReason_ERROR_REASON_INVALID_REQUEST, l.product.Title+" is a family. Add one of its variants.")
	case !l.product.InStock:
		return stillcart.Refuse(commonv1.ErrorReason_ERROR_REASON_OUT_OF_STOCK, l.product.Title+" is sold out. Choose something else.")
	case more < 1 || more > maxQuantity-kept:
		return stillcart.Refuse(commonv1.ErrorReason_ERROR_REASON_INVALID_REQUEST, fmt.Sprintf("A line holds 1 to %d. Ask for another quantity.", maxQuantity))
	}
	l.quantity = kept + more
	return nil
}
