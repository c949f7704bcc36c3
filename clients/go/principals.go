package stillcart

import commonv1 "stillcart.example/client/gen/stillcart/common/v1"

// Guest is a shopper who has not signed in. Other visitors must not be able to guess the id.
func Guest(id string) *commonv1.Principal {
	return &commonv1.Principal{Id: id, Kind: commonv1.PrincipalKind_PRINCIPAL_KIND_GUEST}
}

// Customer is a shopper who has signed in.
func Customer(id string) *commonv1.Principal {
	return &commonv1.Principal{Id: id, Kind: commonv1.PrincipalKind_PRINCIPAL_KIND_CUSTOMER}
}

// Operator is a member of the shop's staff.
func Operator(id string) *commonv1.Principal {
	return &commonv1.Principal{Id: id, Kind: commonv1.PrincipalKind_PRINCIPAL_KIND_OPERATOR}
}
