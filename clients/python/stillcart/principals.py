"""The people on whose behalf calls are made. Stillcart takes the caller's word for who they are."""

from stillcart.common.v1 import common_pb2 as pb


def guest(id: str) -> pb.Principal:
    """A shopper who has not signed in. Other visitors must not be able to guess the id."""
    return pb.Principal(id=id, kind=pb.PRINCIPAL_KIND_GUEST)


def customer(id: str) -> pb.Principal:
    """A shopper who has signed in."""
    return pb.Principal(id=id, kind=pb.PRINCIPAL_KIND_CUSTOMER)


def operator(id: str) -> pb.Principal:
    """A member of the shop's staff."""
    return pb.Principal(id=id, kind=pb.PRINCIPAL_KIND_OPERATOR)


def parse_principal(text: str) -> pb.Principal:
    """Reads "guest:ID", "customer:ID" or "operator:ID". Raises ValueError."""
    kinds = {"guest": guest, "customer": customer, "operator": operator}
    kind, _, id = text.partition(":")
    if kind not in kinds or not id:
        raise ValueError("give guest:ID, customer:ID or operator:ID.")
    return kinds[kind](id)
